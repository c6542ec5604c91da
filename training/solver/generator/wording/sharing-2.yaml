- topic: sharing
  weight: 2
  pick:
    c: [ribbon/inches, rope/feet, board/inches, wire/centimeters, string/meters, pipe/feet, strip of cloth/yards]
  state: |
    n = 2..15
    each = 2..20
    used = n * each
    left = 2..20
    total = used + left
  story: |
    1 {A} has a {c} [that is|] {total} {c.2} long.
    1 {A} has a long {c}.
    2 {A.he} cuts off {n} pieces, each {each} {c.2} long.
    2 {A.he} cuts {n} equal pieces from it.
    2 {A.he} cuts pieces of {each} {c.2} from it.
    3 {left} {c.2} are left over.
    3 The pieces measure {used} {c.2} in all.
    3 -
  ask: |
    each: How long is each piece?
    n: How many pieces does {A} cut?
    left: How many {c.2} of the {c} are left?
    used: How many {c.2} does {A} cut off?
    total: How long was the {c} at first?

- topic: sharing
  weight: 3
  pick:
    c: [ribbon/inches, rope/feet, plank/inches, wire/centimeters, fence/meters, trail/miles, roll of tape/feet, submarine sandwich/inches]
  state: |
    n = 2..15
    each = 2..25
    total = n * each
  story: |
    1 A {c} [is|measures] {total} {c.2} [long|]. It is [divided|split] into {n} [equal parts|parts of the same length].
    1 A {c} of {total} {c.2} is divided into parts that are each {each} {c.2} long.
    1 A {c} is made of {n} parts, each {each} {c.2} long.
    1 {A} divides a {c} into {n} equal parts. The whole {c} is {total} {c.2} long.
  ask: |
    each: How long is [each|one] part?
    each: What is the length of each part?
    n: How many parts [are there|does that make]?
    total: How long is the [whole|] {c}?

- topic: sharing
  weight: 3
  pick:
    x: "@foods"
    who: [friends/friend, brothers/brother, cousins/cousin, classmates/classmate]
  state: |
    n = 2..9
    people = n + 1
    each = 2..15
    total = people * each
  story: |
    1 {A} and {A.his} {n} {who} [share|split|divide] {total} {x} equally.
    1 {A} shares {total} {x} equally with {n} {who}, taking an equal share too.
    1 {A} and {n} {who} each [eat|buy|bring] {each} {x}.
    1 {A} has {total} {x}. {A.he} and {A.his} {n} {who} each take the same number, and none are left.
  ask: |
    each: How many {x} does each [person|of them] get?
    total: How many {x} is that [in all|altogether]?

- topic: sharing
  weight: 3
  pick:
    x: "@things"
    who: [friends/friend, nieces/niece, students/student, cousins/cousin, sons/son]
  state: |
    n = 2..12
    each = 2..15
    rest = n * each
    kept = 2..30
    had = rest + kept
  story: |
    1 {A} [has|won|inherits] {had} {x}.
    1 {A} has a box of {x}.
    2 {A.he} [keeps|saves|holds back] {kept} and [shares|divides] the [rest|others] equally among {n} {who}.
    2 After keeping {kept}, {A.he} gives each of {A.his} {who} {each}, which uses up the rest.
    2 {A.he} gives {n} {who} an equal number each and is left with {kept}.
    2 {A.he} hands {each} to every {who.2}, and {kept} are left over.
    2 {A.he} keeps some, and {n} {who} get {each} apiece.
  ask: |
    each: How many {x} does each {who.2} get?
    n: How many {who} [are there|get {x}]?
    rest: How many {x} does {A} give away?
    kept: How many {x} does {A} keep?

- topic: sharing
  weight: 2
  pick:
    x: [gold coins, pearls, rubies, silver bars]
    who: [pirates/pirate, explorers/explorer, dwarves/dwarf, divers/diver, knights/knight]
  state: |
    n = 2..12
    each = 5..40
    total = n * each
    spent = 2..each
    left = each - spent
  story: |
    1 {n} {who} [find|dig up|discover] a chest with {total} {x} and [split|share] them [fairly|equally].
    1 A treasure of {total} {x} is divided equally among {n} {who}.
    1 {n} {who} split a treasure, and each gets {each} {x}.
    2 One {who.2} then [spends|loses] {spent} of his {x}.
    2 One {who.2} spends part of his share and has {left} {x} left.
  ask: |
    left: How many {x} does that {who.2} have now?
    each: How many {x} was each {who.2}'s share?
    spent: How many {x} has that {who.2} parted with?
    total: How many {x} were in the treasure?

- topic: sharing
  weight: 2
  pick:
    x: "@things"
  state: |
    n = 2..10
    each = 2..15
    total = n * each
    old = 2..30
    now = old + each
  story: |
    1 {A} had {old} {x}.
    1 {A} had a few {x}.
    2 Then a teacher shared {total} {x} equally among {n} children, and {A} was one of them.
    2 A bag of {total} {x} was then split evenly among {n} children, including {A}.
  ask: |
    now: How many {x} does {A} have now?
    each: How many new {x} did {A} get?
    old: {A} now has {now} {x}. How many did {A.he} have before?

- topic: sharing
  weight: 2
  pick:
    a: [puppies/puppy/cages/cage, parrots/parrot/cages/cage, fish/fish/tanks/tank, rabbits/rabbit/hutches/hutch, kittens/kitten/baskets/basket, hens/hen/coops/coop]
  state: |
    n = 2..12
    each = 2..9
    rest = n * each
    sold = 2..40
    had = rest + sold
  story: |
    1 A [pet shop|breeder|farm] had {had} {a}. [In one day|Last week] {sold} were [sold|adopted].
    1 {sold} of the {had} {a} at a pet shop found new homes.
    1 A pet shop sold {sold} of its {a}.
    1 A pet shop had {had} {a} and sold some.
    2 The rest were put into {a.3} with {each} in each {a.4}.
    2 The others were divided evenly among {n} {a.3}.
    2 The remaining {a} live in {n} {a.3}, {each} to a {a.4}.
  ask: |
    n: How many {a.3} were used?
    each: How many {a} are in each {a.4}?
    rest: How many {a} are still there?
    had: How many {a} were there at first?
    sold: How many {a} found new homes?

- topic: sharing
  weight: 2
  pick:
    x: [books, cans of food, blankets, toys, coats]
    to: [shelters/shelter, families/family, libraries/library, schools/school, hospitals/hospital]
  state: |
    n = 2..12
    each = 6..40
    total = n * each
    a = 2..total
    b = total - a
    vols = 3..30
  story: |
    1 [A charity|Our class|The town] held a drive.
    1 {vols} volunteers ran a collection.
    2 They collected {a} {x} in the first week and {b} in the second.
    2 {total} {x} were donated.
    2 They gathered {a} {x} in the first week and more in the second.
    3 The {x} were [distributed|shared out] equally [to|among] {n} {to}.
    3 All of them were given out, and each {to.2} received {each}.
    3 That was exactly enough for {n} {to} to get {each} each.
  ask: |
    each: How many {x} did each {to.2} receive?
    n: How many {to} [were helped|received {x}]?
    total: How many {x} were collected?
    b: How many {x} came in during the second week?

- topic: sharing
  weight: 2
  pick:
    l: [juice/ounces/glasses/glass, milk/liters/churns/churn, soup/cups/bowls/bowl, rice/pounds/sacks/sack, honey/ounces/jars/jar, soil/kilograms/planters/planter, paint/gallons/buckets/bucket, flour/pounds/bags/bag]
  state: |
    n = 2..20
    each = 2..12
    total = n * each
    spilled = 2..15
    had = total + spilled
  story: |
    1 {A} has {total} {l.2} of {l}.
    1 {A} had {had} {l.2} of {l} but [spilled|used] {spilled} {l.2}.
    2 {A.he} [pours|divides] what {A.he} has equally into {n} {l.3}.
    2 {A.he} fills {l.3} that hold {each} {l.2} each.
    2 Each of {A.his} {l.3} takes {each} {l.2}.
  ask: |
    each: How [much {l}|many {l.2}] will be in each {l.4}?
    n: How many {l.3} can {A} fill?

- topic: sharing
  weight: 2
  pick:
    w: [painters/painter/walls/paint, clerks/clerk/forms/check, bakers/baker/loaves/bake, students/student/posters/make, gardeners/gardener/shrubs/plant, mail carriers/carrier/parcels/deliver, elves/elf/toys/build]
  state: |
    n = 2..12
    each = 3..30
    total = n * each
    off = 2..6
    staff = n + off
  story: |
    1 A team of {n} {w} has to {w.4} {total} {w.3}.
    1 There are {total} {w.3} to {w.4}. Of the {staff} {w}, {off} are away today.
    1 {total} {w.3} are waiting for a crew of {w} to {w.4} them.
    2 The {w} at work share the job equally.
    2 Each {w.2} at work will {w.4} {each} {w.3}.
  ask: |
    each: How many {w.3} [must|will] each working {w.2} {w.4}?
    n: How many {w} are working?

- topic: sharing
  weight: 2
  state: |
    n = 2..8
    each = 3..13
    dealt = n * each
    left = 2..30
    deck = dealt + left
  story: |
    1 A [game|deck] has {deck} [cards|playing cards].
    1 {A} shuffles a deck of cards.
    2 {n} players are dealt {each} cards each.
    2 Every player is dealt {each} cards.
    2 The same number is dealt to each of {n} players.
    3 The other {left} cards form the draw pile.
    3 The rest stay in the draw pile.
    3 In all, {dealt} cards are dealt.
  ask: |
    left: How many cards are [in the draw pile|not dealt]?
    each: How many cards [are in each hand|does each player get]?
    n: How many people are playing?
    deck: How many cards are in the whole deck?
    dealt: How many cards are dealt?

- topic: sharing
  weight: 2
  pick:
    x, y: [roses, tulips, lilies, daisies, carnations, irises]
  state: |
    n = 2..12
    a = 2..9
    b = 2..9
    xs = n * a
    ys = n * b
    total = xs + ys
    each = a + b
  story: |
    1 A florist has {xs} {x} and {ys} {y}.
    1 {A} [cut|bought] {ys} {y} and {xs} {x}.
    2 They are all made into {n} identical bouquets.
    2 All of them go into matching bouquets with {a} {x} in each.
    2 They are all arranged in matching bouquets of {each} flowers.
  ask: |
    a: How many {x} are in each bouquet?
    b: How many {y} are in each bouquet?
    each: How many flowers are in each bouquet?
    n: How many bouquets are there?
    total: How many flowers are there in all?

- topic: sharing
  weight: 2
  pick:
    a: [squirrels/squirrel/acorns, monkeys/monkey/bananas, penguins/penguin/fish, horses/horse/apples, pandas/panda/bamboo shoots, birds/bird/worms, seals/seal/herring, elephants/elephant/peanuts]
  state: |
    n = 2..15
    each = 2..20
    total = n * each
    eaten = 2..each
    left = each - eaten
  story: |
    1 It is feeding time.
    1 {A} [helps out at|visits] an animal park.
    1 -
    2 {total} {a.3} are shared equally by {n} {a}.
    2 A keeper has {total} {a.3} and gives each {a.2} {each}, using them all.
    2 There are {n} {a}, and each gets {each} {a.3}.
    2 {n} {a} get the same number of {a.3}, {total} in all.
    3 -
    3 Each {a.2} eats {eaten} right away.
  ask: |
    each: How many {a.3} [does each {a.2} get|are there per {a.2}]?
    n: How many {a} are [fed|there]?
    total: How many {a.3} are handed out?
    left: How many {a.3} does each {a.2} have left?

- topic: sharing
  weight: 2
  pick:
    x: "@things"
  state: |
    each = 4..60
    total = each * 2
    junk = 2..30
  story: |
    1 {A} and {B} [share|split|divide] {total} {x} [equally|evenly].
    1 {A} has {total} {x} and gives half of them to {B}.
    1 {total} {x} are divided equally between {A} and {B}.
    2 -
    2 {C} has {junk} {x}.
  ask: |
    each: How many {x} does {B} get?
    each: How many {x} does {A} end up with?

- topic: sharing
  weight: 2
  pick:
    x: "@things"
  state: |
    each = 4..30
    total = each * 3
    junk = 2..30
  story: |
    1 {A}, {B} and {C} [share|split|divide] {total} {x} [equally|evenly].
    1 {A}, {B} and {C} each have {each} {x}.
    1 {total} {x} are divided equally among {A}, {B} and {C}.
    2 -
    2 {D} has {junk} {x}.
  ask: |
    each: How many {x} does {B} get?
    total: How many {x} do {A}, {B} and {C} have together?

- topic: sharing
  weight: 2
  pick:
    x: "@foods"
  state: |
    n = 2..10
    each = 2..9
    total = n * each
    extra = 2..9
    have = total - extra
  story: |
    1 {A} has {have} {x} and {n} guests.
    1 {A} baked {have} {x} for {n} friends.
    2 {A.he} wants each of them to get {each}.
    2 {A.he} gets {extra} more {x} so that they can be shared equally.
  ask: |
    extra: How many more {x} does {A} need?
    each: How many {x} will each of them get?
    total: How many {x} will be handed out in all?

- topic: sharing
  weight: 2
  pick:
    k: [boys/girls, sixth graders/fifth graders, new members/old members, parents/children]
    g: [teams/team, groups/group, squads/squad, crews/crew]
  state: |
    n = 2..12
    each = 3..11
    total = n * each
    a = 2..total
    b = total - a
    coaches = 2..9
  story: |
    1 {a} {k} and {b} {k.2} [signed up for a contest|joined a league|came to a cleanup day].
    1 A club has {a} {k} and {b} {k.2}. It meets {coaches} times a month.
    1 A club has {a} {k} and some {k.2}.
    2 They are [split|put|divided] into {g} of {each}.
    2 They form {n} equal {g}.
    2 Everyone is on one of {n} {g}, with {each} people per {g.2}.
  ask: |
    n: How many {g} [can they form|are there]?
    each: How many people are in each {g.2}?
    total: How many people are there?
    b: How many {k.2} are there?

- topic: sharing
  weight: 2
  pick:
    x: [jars of jam, bottles, candles, light bulbs, toy cars, bars of soap]
  state: |
    a = 2..12
    b = 2..10
    c = 2..12
    boxes = a * b
    total = boxes * c
  story: |
    1 A factory [made|produced] {total} {x} [today|this morning|].
    2 They are packed {c} to a box.
    2 Each box takes {c} of them.
    2 They fill {boxes} equal boxes.
    3 The boxes are loaded {b} to a crate.
    3 The boxes are shared equally among {a} crates.
    3 -
  ask: |
    boxes: How many boxes are filled?
    a: How many crates are needed?
    b: How many boxes go in each crate?
    c: How many {x} are in each box?

- topic: sharing
  weight: 2
  pick:
    x: "@things"
    box: "@containers"
  state: |
    each = 2..12
    a = 3..15
    b = 2..12
    xs = a * each
    ys = b * each
    n = a + b
    gap = a - b
  story: |
    1 {A} has {xs} {x} and {B} has {ys}.
    1 {B} brought {ys} {x}. {A} brought {xs}.
    2 They both [pack|put] their {x} in {box} of {each}.
    2 Each {box.2} holds {each} {x}.
  ask: |
    a: How many {box} [does {A} need|can {A} fill]?
    b: How many {box} [does {B} need|can {B} fill]?
    n: How many {box} do they fill [in all|together]?
    gap: How many more {box} does {A} fill than {B}?

- topic: sharing
  weight: 2
  pick:
    x: [tickets, tokens, coupons]
    r: [rides/ride, games/game, prizes/prize, turns/turn]
  state: |
    each = 2..9
    n = 2..12
    rest = each * n
    lost = 2..30
    had = rest + lost
  story: |
    1 At the [fair|arcade|carnival] {A} [bought|won|got] {had} {x}.
    2 {A.he} [lost|gave {B}|spent] {lost} of them.
    2 {lost} of them blew away.
    3 Each {r.2} [costs|takes] {each} {x}.
    3 {r} are {each} {x} apiece.
    3 {A.he} used the rest on {n} {r} that all cost the same.
  ask: |
    n: How many {r} can {A} pay for with the rest?
    each: How many {x} did each {r.2} cost?
    rest: How many {x} did {A} have for {r}?

- topic: sharing
  weight: 2
  pick:
    x: "@things"
    box: "@containers"
  state: |
    n = 2..20
    each = 2..20
    total = n * each
  story: |
    1 -
    1 {A} is [cleaning up|packing to move|helping in a shop].
  ask: |
    each: If {total} {x} are [shared|packed|divided] equally among {n} {box}, how many [go in|are in] each [{box.2}|]?
    each: How many {x} must go in each of {n} {box} to store {total} {x} evenly?
    n: How many {box} of {each} can be [made|filled] [from|with] {total} {x}?
    n: How many {box} are needed for {total} {x} if each holds {each}?
    n: With {each} {x} per {box.2}, how many {box} will {total} {x} fill?
    total: How many {x} are [in|needed to fill] {n} {box} of {each}?
    total: If {n} {box} each hold {each} {x}, how many {x} are there?
    total: How many {x} were divided among {n} {box} if each got {each}?

- topic: sharing
  weight: 3
  pick:
    x: "@foods"
    who: "@people"
  state: |
    n = 2..15
    each = 2..20
    total = n * each
    junk = 2..30
  story: |
    1 {A} [divided|shared|split] [some|a batch of|all {A.his}] {x} [equally|evenly] among {n} {who}. Each [one|{who.2}] got {each}.
    1 After some {x} were shared equally, each of the {n} {who} had {each}.
    1 Each {who.2} got {each} {x} when {A} handed out {total} of them.
    1 {A} wants to give {each} {x} to each of {n} {who}.
    1 {n} {who} each got the same number of {x} from a tray of {total}, and the tray was emptied.
    2 -
    2 There were also {junk} cups of juice.
  ask: |
    total: How many {x} [were shared|did it take|is that] in all?
    total: What is the total number of {x}?
    n: How many {who} were there?
    each: How many {x} did each {who.2} get?
