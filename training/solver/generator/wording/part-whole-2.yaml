- topic: part and whole
  weight: 2
  pick:
    x: [puzzle/pieces, chess set/pieces, deck/cards, model kit/parts, sticker album/stickers, box of crayons/crayons, tool set/tools]
  state: |
    have = 10..200
    miss = 2..40
    total = have + miss
    age = 2..12
  story: |
    1 A {x} [should have|comes with|is supposed to have] {total} {x.2}.
    1 {A} has had a {x} for {age} years. When new, it had {total} {x.2}.
    1 {A} found an old {x} in the attic.
    2 {A} [can find|counts] only {have} {x.2}.
    2 {miss} {x.2} are [missing|lost].
    2 It has {have} {x.2}, and {miss} are missing.
  ask: |
    miss: How many {x.2} are missing?
    have: How many {x.2} [are there now|does it still have]?
    total: How many {x.2} are in a complete {x}?

- topic: part and whole
  weight: 2
  state: |
    bus = 20..200
    car = 10..120
    walk = 5..90
    ride = bus + car
    total = ride + walk
    gap = bus - walk
  story: |
    1 [A school has {total} students.|{total} children attend {A}'s school.|{A} asked the students how they get to school.]
    2 {bus} take the bus and {car} come by car. [The rest walk.|Everyone else walks.]
    2 {walk} walk, {car} come by car, and the others ride the bus.
    2 {car} are driven by car, {walk} walk and {bus} ride the bus.
  ask: |
    walk: How many students walk?
    bus: How many students [take|ride] the bus?
    ride: How many students [do not walk|come by bus or car]?
    total: How many students are there in all?
    gap: How many more students ride the bus than walk?

- topic: part and whole
  weight: 2
  pick:
    show: [concert, circus, play, ball game, magic show, fair]
  state: |
    men = 30..900
    women = 30..900
    kids = 20..800
    adults = men + women
    total = adults + kids
    gap = adults - kids
    wm = women - men
  story: |
    1 {men} men, {women} women and {kids} children [attended|went to] a {show}.
    1 {total} people were at a {show}. [{kids} were children.|{adults} of them were adults.]
    1 Of the {total} people at a {show}, {men} were men and {women} were women. The rest were children.
    1 A {show} drew {kids} children and {adults} adults. {men} of the adults were men.
  ask: |
    total: How many people [attended|were at the {show}]?
    adults: How many adults were there?
    kids: How many children were [there|at the {show}]?
    women: How many women were there?
    gap: How many more adults than children were there?
    wm: How many more women than men were there?

- topic: part and whole
  pick:
    k: [theater/seats, plane/seats, parking garage/spaces, hotel/rooms, stadium/seats, campground/sites]
  state: |
    a = 20..400
    b = 10..200
    used = a + b
    free = 5..200
    total = used + free
  story: |
    1 A {k} has {total} {k.2}.
    1 A {k} is [busy|filling up] today.
    2 {used} [of the|] {k.2} are [taken|occupied|filled].
    2 {a} {k.2} were taken early, and {b} more were taken later.
    2 Most of the {k.2} are taken, but {free} are [empty|free].
    2 {used} {k.2} are occupied and {free} are vacant.
  ask: |
    free: How many {k.2} are [empty|still available|not taken]?
    used: How many {k.2} are [taken|in use]?
    total: How many {k.2} does the {k} have?

- topic: part and whole
  weight: 3
  pick:
    x: [apples, peaches, peppers, plums, grapes, pears]
    p, q: [red, green, yellow]
    box: [basket, bowl, crate]
  state: |
    a = 2..40
    gap = 2..20
    b = a + gap
    total = a + b
    other = 2..30
  story: |
    1 [{a} {p} {x} and {b} {q} {x}|{b} {q} {x}, {other} onions and {a} {p} {x}] are in a {box}.
    1 A {box} holds {total} {x}. [{a} are {p} and the rest are {q}|{b} of them are {q} and the others are {p}].
    1 There are {a} {p} {x} in a {box}, and {gap} more {q} {x} than {p} ones.
    1 A {box} has {b} {q} {x}. It has {gap} fewer {p} {x} than {q} {x}.
    1 A {box} has {gap} more {q} {x} than {p} {x}. {b} of the {x} are {q}.
  ask: |
    total: How many {x} are in the {box}?
    a: How many {p} {x} are in the {box}?
    b: How many {x} are {q}?
    gap: How many more {q} {x} than {p} {x} are in the {box}?

- topic: part and whole
  state: |
    won = 5..60
    lost = 2..40
    tied = 2..9
    notwon = lost + tied
    total = won + notwon
    gap = won - lost
  story: |
    1 {A}'s [soccer|hockey|chess] team played [{total}|{total}|many] games [this season|last year].
    2 They won {won}, tied {tied} and lost the rest.
    2 They lost {lost} and tied {tied}. They won all the others.
    2 They had {won} wins, {lost} losses and {tied} ties.
    2 They won {won} of them.
  ask: |
    lost: How many games did they lose?
    won: How many games did the team win?
    notwon: How many games did they not win?
    total: How many games did they play?
    gap: How many more games did they win than lose?

- topic: part and whole
  pick:
    x, y, z: [peanuts, raisins, almonds, chocolate chips, dried cherries, cashews]
    u: [pounds, kilograms, ounces]
  state: |
    a = 0.15..4.95
    b = 0.15..3.95
    c = 0.15..2.95
    ab ~ a + b
    total ~ ab + c
    gap ~ a - c
  story: |
    1 {A} made a snack mix from {a} {u} of {x}, {b} {u} of {y} and {c} {u} of {z}.
    1 A bag of snack mix weighs {total} {u}. It has {a} {u} of {x} and {b} {u} of {y}. The rest is {z}.
  ask: |
    total: [How much does the mix weigh|How many {u} of mix is that]?
    c: How many {u} of {z} are in the mix?
    ab: How much do the {x} and {y} weigh together?
    gap: How many more {u} of {x} than {z} are in it?

- topic: part and whole
  weight: 2
  pick:
    x: "@things"
    p, q, r: [on the desk, in a drawer, under the bed, in a backpack, on the shelf, in the closet, on the floor, in a box]
  state: |
    a = 3..60
    b = 2..50
    total = a + b
    gap = a - b
    other = 2..30
  story: |
    1 {A} has {a} {x} {p} and {b} [{x}|more|] {q}.
    1 {A} has {total} {x}. {a} are {p}, and the rest are {q}.
    1 {b} of {A}'s {total} {x} are {q}. The others are {p}.
    1 {A} keeps {b} {x} {q}, {other} socks {r} and {a} {x} {p}.
    2 {B} has {other} {x}.
    2 -
    2 -
  ask: |
    total: How many {x} does {A} have [in all|altogether|]?
    a: How many of {A}'s {x} are {p}?
    b: How many {x} does {A} have {q}?
    gap: How many more {x} does {A} have {p} than {q}?

- topic: part and whole
  pick:
    x, y, z: [cows, pigs, goats, sheep, horses]
    b1, b2: [hens, ducks, geese, turkeys]
  state: |
    a = 5..90
    b = 5..80
    c = 5..90
    d = 5..70
    four = a + b
    birds = c + d
    gap = birds - a
  story: |
    1 [A farmer keeps|On {A}'s farm there are|A petting zoo has] {a} {x}, {c} {b1}, {b} {y} and {d} {b2}.
    1 A farm has {c} {b1} and {d} {b2}. It also has {a} {x}.
    1 There are {a} {x}, {b} {y} and {c} {b1} on a ranch.
  ask: |
    birds: How many {b1} and {b2} are there?
    four: How many {x} and {y} are there?
    gap: How many more {b1} and {b2} together are there than {x}?

- topic: part and whole
  pick:
    test: [quiz, test, worksheet, exam]
  state: |
    right = 10..70
    wrong = 2..15
    skip = 2..10
    tried = right + wrong
    total = tried + skip
    gap = right - wrong
  story: |
    1 A {test} had {total} questions.
    1 {A} [took|was given] a {test}.
    2 {A} got {right} right and {wrong} wrong, and left the rest blank.
    2 {A} skipped {skip} questions and got {wrong} wrong. The rest were correct.
    2 {A} answered {right} correctly, missed {wrong} and skipped {skip}.
  ask: |
    right: How many questions did {A} [get right|answer correctly]?
    skip: How many questions were left blank?
    tried: How many questions did {A} write an answer for?
    total: How many questions were on the {test}?
    gap: How many more right answers than wrong answers did {A} have?

- topic: part and whole
  weight: 2
  pick:
    x: "@things"
  state: |
    a = 3..90
    b = 3..90
    c = 3..90
    ab = a + b
    total = ab + c
  story: |
    1 {A} and {B} have {ab} {x} [together|between them|in all]. [{A} has {a}|{b} of them belong to {B}].
    1 {A}, {B} and {C} have {total} {x} altogether. {A} has {a} and {B} has {b}.
    1 {A} has {a} {x}, {B} has {b} {x} and {C} has {c} {x}.
    1 {C} has {c} {x}. {A} and {B} have {ab} together. {A} has {a}.
  ask: |
    a: How many {x} does {A} have?
    b: How many {x} [does {B} have|are {B}'s]?
    c: How many {x} does {C} have?
    ab: How many {x} do {A} and {B} have [together|in all]?
    total: How many {x} do the three [friends|of them] have?

- topic: part and whole
  pick:
    x, y, z: [corn, wheat, beans, barley, potatoes, cotton]
  state: |
    a = 40..900
    b = 30..700
    c = 20..500
    ab = a + b
    total = ab + c
    gap = a - b
  story: |
    1 A farm covers {total} acres. {a} acres are planted with {x}, {b} with {y}, and the remainder with {z}.
    1 {A} planted {b} acres of {y}, {c} acres of {z} and {a} acres of {x}.
    1 Of {total} acres of farmland, {c} are used for {z} and {b} for {y}. {x} is grown on the rest.
  ask: |
    c: How many acres are used for {z}?
    a: How many acres of {x} are there?
    total: How many acres are planted in all?
    ab: How many acres are not planted with {z}?
    gap: How many more acres of {x} than {y} are there?

- topic: part and whole
  pick:
    x: [party, wedding, reunion, picnic, meeting]
  state: |
    came = 10..150
    no = 2..40
    total = came + no
    tables = 3..15
    gap = came - no
  story: |
    1 {A} invited {total} people to a {x} [and set up {tables} tables|].
    1 {A} sent out invitations to a {x}.
    2 {no} [could not come|did not show up|said no].
    2 [Only|] {came} of those invited [came|showed up].
    2 {came} people came, and {no} could not make it.
  ask: |
    came: How many people [came|attended]?
    no: How many [did not come|stayed away]?
    total: How many people were invited?
    gap: How many more people came than did not?

- topic: part and whole
  pick:
    x, y, z: [math, reading, spelling, science, history]
    u: [pages, problems, minutes]
  state: |
    a = 5..40
    b = 2..30
    c = 2..30
    ab = a + b
    total = ab + c
    gap = a - b
  story: |
    1 For homework, {A} had {a} {u} of {x}, {b} {u} of {y} and {c} {u} of {z}.
    1 {A} had {total} {u} of homework. {b} {u} were {y}, {c} were {z}, and the rest were {x}.
    1 {A} had {b} {u} of {y} homework and {c} {u} of {z}. {A.he} had {gap} more {u} of {x} than of {y}.
  ask: |
    total: How many {u} of homework did {A} have in all?
    ab: How many {u} of {x} and {y} did {A} have?
    a: How many {u} of {x} did {A} have?
    gap: How many more {u} of {x} than {y} did {A} have?

- topic: part and whole
  pick:
    x: [flour, rice, sand, apples, birdseed, potatoes]
    box: [bucket, crate, jar, basket]
    u: [grams, ounces]
  state: |
    tare = 20..300
    net = 100..900
    gross = tare + net
  story: |
    1 An empty {box} weighs {tare} {u}. [Filled with {x}, it weighs {gross} {u}|{A} puts {net} {u} of {x} in it].
    1 A {box} full of {x} weighs {gross} {u}. [The {box} alone weighs {tare} {u}|There are {net} {u} of {x} inside].
  ask: |
    net: How many {u} of {x} are in the {box}?
    tare: How much does the empty {box} weigh?
    gross: How much does the full {box} weigh?

- topic: part and whole
  state: |
    a = 3..300
    b = 3..300
    sum = a + b
  story: |
    1 The sum of two numbers is {sum}. One of them is {a}.
    1 Two numbers add up to {sum}. One is {a}.
    1 {A} adds {a} to another number and gets {sum}.
    1 {A} subtracts another number from {sum} and gets {a}.
    1 {sum} is {a} more than another number.
    1 The difference between {sum} and a smaller number is {a}.
  ask: |
    b: [What is the other number?|Find the other number.]

- topic: part and whole
  state: |
    start = 10..200
    sub = 2..start
    add = 2..90
    end = start - sub + add
  story: |
    1 [I am|{A} is] thinking of a number.
    2 If you [subtract|take away] {sub} and then add {add}, you get {end}.
    2 When it is increased by {add} and then decreased by {sub}, the result is {end}.
    2 Adding {add} to it and taking away {sub} gives {end}.
  ask: |
    start: [What is the number?|Find the number.]

- topic: part and whole
  pick:
    x, y, z: [fiction, history, science, poetry, travel, art]
  state: |
    a = 100..3000
    b = 100..2000
    rest = 100..4000
    ab = a + b
    total = ab + rest
    shelves = 10..90
  story: |
    1 A [library|bookstore] has {total} books [on {shelves} shelves|].
    2 {a} are {x} books and {b} are {y} books.
    2 {ab} of them are {x} or {y} books.
    2 There are {a} {x} books, some {y} books, and {rest} books of other kinds.
  ask: |
    rest: How many books are neither {x} nor {y}?
    b: How many {y} books are there?
    ab: How many books are {x} or {y}?

- topic: part and whole
  pick:
    p, q: [walked, jogged, biked, skated]
  state: |
    a = 1/2, 3/4, 5/8, 7/8, 7/10, 4/5
    b = 1/4, 1/8, 3/8, 1/5, 3/10, 2/5
    total ~ a + b
    gap ~ a - b
  story: |
    1 {A} {p} {a} of a mile and then {q} {b} of a mile.
    1 On the way to the park, {A} {q} {b} mile and {p} {a} mile.
  ask: |
    total: How far did {A} go [in all|altogether]?
    gap: How much greater is the distance {A} {p} than the distance {A.he} {q}?

- topic: part and whole
  weight: 2
  pick:
    k: [cups of lemonade/sold, boxes of cookies/sold, raffle tickets/sold, pounds of paper/recycled, bags of leaves/raked, trees/planted, cards/made]
  state: |
    a = 5..120
    b = 5..120
    c = 5..120
    two = a + b
    total = two + c
    gap = b - a
  story: |
    1 [A scout troop|{A}'s class|A club] {k.2} {k} for three weeks.
    2 They {k.2} {a} the first week, {b} the second week and {c} the third week.
    2 They {k.2} {total} in all. {a} were {k.2} in the first week and {c} in the third.
    2 The first week they {k.2} {a}. The second week they {k.2} {gap} more than the first. The third week they {k.2} {c}.
  ask: |
    total: How many {k} were {k.2} [in all|over the three weeks]?
    two: How many {k} were {k.2} in the first two weeks?
    b: How many were {k.2} in the second week?
    gap: How many more were {k.2} in the second week than in the first?
