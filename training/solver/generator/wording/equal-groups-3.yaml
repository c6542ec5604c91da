- topic: equal groups
  weight: 4
  pick:
    t: [windows/doors/houses/house, chairs/lamps/rooms/room, pens/rulers/kits/kit, apples/sandwiches/lunch boxes/lunch box, boys/girls/classes/class, wheels/mirrors/trucks/truck, roses/ferns/bouquets/bouquet, photos/maps/chapters/chapter, forks/spoons/drawers/drawer, eggs/feathers/nests/nest, adults/children/boats/boat, bolts/washers/bags/bag]
  state: |
    n = 2..30
    a = 3..25
    b = 2..20
    xs = n * a
    ys = n * b
    both = a + b
    total = n * both
    gap = a - b
    more = n * gap
  shuffle: [[1, 2]]
  story: |
    1 There are {n} {t.3}.
    1 {A} [counted|checked|looked at] {n} {t.3}.
    1 Some {t.3} have {xs} {t} [in all|altogether].
    1 Some {t.3} have a total of {ys} {t.2}.
    2 [Each|Every] {t.4} has {a} {t} and {b} {t.2}.
    2 There are {b} {t.2} and {a} {t} [per|for each] {t.4}.
    2 Each {t.4} has {b} {t.2}, as well as {a} {t}.
  ask: |
    xs: How many {t} are there [in all|altogether|in total]?
    ys: How many {t.2} are there [in all|altogether|in total]?
    ys: How many {t.2} do the {t.3} have?
    n: How many {t.3} are there?
    total: How many {t} and {t.2} are there altogether?
    gap: How many more {t} than {t.2} does each {t.4} have?
    more: How many more {t} than {t.2} are there in all?
    both: How many {t} and {t.2} does one {t.4} have?

- topic: equal groups
  weight: 4
  pick:
    v: [reads/read/articles/poems, eats/eat/grapes/crackers, answers/answer/emails/calls, sells/sell/muffins/bagels, does/do/squats/lunges, makes/make/bracelets/rings, washes/wash/cars/vans, sews/sew/shirts/aprons]
    p: [days/day, weeks/week, hours/hour]
  state: |
    n = 2..20
    a = 3..25
    b = 2..20
    xs = n * a
    ys = n * b
    both = a + b
    total = n * both
    gap = a - b
    more = n * gap
  story: |
    1 {A} {v} {a} {v.3} and {b} {v.4} [each|every|per|a] {p.2}.
    1 [Each|Every] {p.2} {A} {v} {b} {v.4}. {A.he} also {v} {a} {v.3} [a|per] {p.2}.
  ask: |
    xs: How many {v.3} does {A} {v.2} in {n} {p}?
    ys: How many {v.4} [will|does] {A} {v.2} in {n} {p}?
    total: How many {v.3} and {v.4} does {A} {v.2} in {n} {p}?
    more: How many more {v.3} than {v.4} does {A} {v.2} in {n} {p}?
    gap: How many more {v.3} than {v.4} does {A} {v.2} each {p.2}?
    n: How many {p} does it take {A} to {v.2} {xs} {v.3}?
    n: How many {p} does {A} need to {v.2} {ys} {v.4}?
    ys: How many {v.4} does {A} {v.2} in the time it takes to {v.2} {xs} {v.3}?

- topic: equal groups
  weight: 3
  pick:
    v: [practices/practice/minutes, walks/walk/blocks, drinks/drink/glasses of water, reads/read/pages, jogs/jog/laps]
  state: |
    n = 2..14
    a = 2..20
    b = 2..20
    day = a + b
    total = day * n
    am = a * n
    pm = b * n
  story: |
    1 {A} {v} {a} {v.3} every morning and {b} every evening.
    1 Each day {A} {v} {b} {v.3} in the evening and {a} in the morning.
    1 {A} {v} {day} {v.3} a day, {a} in the morning and the rest in the evening.
  ask: |
    total: How many {v.3} is that in {n} days?
    am: How many {v.3} does that make in {n} mornings?
    pm: How many {v.3} does {A} {v.2} in {n} evenings?
    day: How many {v.3} does {A} {v.2} in a day?
    n: In how many days will {A} reach {total} {v.3}?

- topic: equal groups
  weight: 3
  pick:
    x: "@things"
    box: "@containers"
  state: |
    a = 3..15
    b = 2..12
    each = 2..20
    n = a + b
    gap = a - b
    xs = a * each
    ys = b * each
    total = n * each
    more = gap * each
  shuffle: [[1, 2, 3]]
  story: |
    1 {A} [has|bought|brought] {a} {box} of {x}.
    1 {A} has {xs} {x} in {box}.
    2 {B} [has|bought|brought] {b} {box} of {x}.
    2 {B} has {gap} fewer {box} of {x} than {A}.
    3 [Each|Every] {box.2} [has|holds|contains] {each} {x}.
    3 {x} come in {box} of {each}.
  ask: |
    xs: How many {x} does {A} have?
    ys: How many {x} does {B} have?
    total: How many {x} do they have [together|in all]?
    more: How many more {x} does {A} have than {B}?
    n: How many {box} do they have in all?
    a: How many {box} does {A} have?

- topic: equal groups
  weight: 3
  pick:
    m: [presents/present/wrap/feet of ribbon, cars/car/wash/buckets of water, rooms/room/paint/cans of paint, beds/bed/make/sheets, lamps/lamp/fit/bulbs, horses/horse/feed/scoops of oats, envelopes/envelope/mail/stamps, tables/table/set/napkins, gardens/garden/fence/posts]
  state: |
    all = 4..25
    done = 2..all
    rest = all - done
    each = 2..9
    total = all * each
    used = done * each
    need = rest * each
  story: |
    1 {A} has {all} {m} to {m.3}.
    1 There are {all} {m} for {A} to {m.3}.
    2 Each {m.2} [needs|takes|requires] {each} {m.4}.
    2 {A.he} uses {each} {m.4} [for each|per|on every] {m.2}.
    3 {A.he} has [done|finished] {done} [so far|already].
    3 So far {A.he} has used {used} {m.4}.
    3 -
  ask: |
    total: How many {m.4} does the whole job take?
    need: How many more {m.4} will {A} need?
    need: How many {m.4} are needed for the remaining {m}?
    used: How many {m.4} has {A} used?
    rest: How many {m} are left?
    done: How many {m} has {A} finished?

- topic: equal groups
  weight: 3
  pick:
    x: [muffins, cookies, dumplings, rolls, brownies, tarts]
    b: [batches/batch, trays/tray, pans/pan]
  state: |
    n = 2..12
    each = 6..24
    total = n * each
    guests = 2..12
    share = total / guests
    mins = 10..45
  story: |
    1 {A} [makes|prepares] {n} {b} of {x}.
    1 {A} makes {total} {x} in several {b}.
    2 Each {b.2} [makes|yields|has] {each} {x}.
    2 A {b.2} of {each} takes {mins} minutes.
    3 They are shared equally by {guests} guests.
    3 Every guest eats {share}, and none are left.
  ask: |
    share: How many {x} does each guest get?
    guests: How many guests are there?
    total: How many {x} does {A} make?
    n: How many {b} does {A} make?

- topic: equal groups
  weight: 3
  pick:
    x: "@foods"
    box: [packs/pack, boxes/box, bags/bag, packets/packet]
  state: |
    guests = 2..20
    share = 2..6
    total = guests * share
    each = 4..12
    n = total / each
  shuffle: [[1, 2]]
  story: |
    1 {A} [expects|is feeding|has invited] {guests} people, who will [eat|have] {share} {x} each.
    1 Each of {A}'s {guests} guests wants {share} {x}.
    1 {A} needs {total} {x} for a party.
    2 {x} are sold in {box} of {each}.
    2 A {box.2} has {each} {x}.
  ask: |
    n: How many {box} [should|must] {A} buy?
    total: How many {x} does {A} need?

- topic: equal groups
  weight: 3
  pick:
    g: [trees/tree/apples/on, vines/vine/tomatoes/on, bushes/bush/roses/on, hives/hive/bees/in, ponds/pond/frogs/in, nests/nest/eggs/in, branches/branch/sparrows/on, fields/field/sheep/in]
  state: |
    n = 2..15
    each = 5..30
    out = 2..each
    stay = each - out
    total = n * each
    gone = n * out
    left = n * stay
  story: |
    1 On {A}'s farm there are {n} {g} with {each} {g.3} {g.4} each.
    1 {A} counted {each} {g.3} {g.4} each of {n} {g}.
    2 A week later, each {g.2} had {out} fewer {g.3}.
    2 A week later, there were only {stay} {g.3} {g.4} each {g.2}.
  ask: |
    left: How many {g.3} were there in all a week later?
    total: How many {g.3} were there in all at first?
    gone: By how many did the total number of {g.3} go down?
    stay: How many {g.3} were {g.4} each {g.2} a week later?
    out: How many {g.3} did each {g.2} lose?

- topic: equal groups
  weight: 3
  pick:
    x: "@things"
    box: "@containers"
  state: |
    n = 2..15
    each = 2..20
    add = 2..10
    now = each + add
    total = n * each
    added = n * add
    end = n * now
  story: |
    1 {A} has {n} {box} with {each} {x} in each.
    1 {A} has {total} {x} divided equally among {n} {box}.
    2 {A.he} [adds|puts|drops] {add} more {x} [into each|into every] {box.2}.
    2 {A.he} spreads {added} more {x} evenly over the {box}.
  ask: |
    now: How many {x} are in each {box.2} now?
    end: How many {x} does {A} have now?
    added: How many {x} does {A} add in all?
    add: How many {x} are added to each {box.2}?
    each: How many {x} were in each {box.2} before?

- topic: equal groups
  weight: 3
  pick:
    x: "@things"
    box: "@containers"
  state: |
    n = 2..12
    each = 3..20
    packed = n * each
    loose = 2..19
    total = packed + loose
  story: |
    1 {A} has {n} full {box} of {x} and {loose} [loose|extra|single] {x}.
    1 {A} packs {total} {x} into {box} and has {loose} left over.
    1 {A} fills {n} {box} from a pile of {total} {x}.
    1 {A} has {total} {x}. After filling {n} {box}, {A.he} has {loose} left.
    2 [Each|A] full {box.2} [holds|has] {each} {x}.
    2 There are {each} in every {box.2}.
    2 Every {box.2} holds the same number.
  ask: |
    total: How many {x} does {A} have in all?
    n: How many {box} does {A} fill?
    each: How many {x} are in each {box.2}?
    loose: How many {x} are not in a {box.2}?
    packed: How many {x} are in the {box}?

- topic: equal groups
  weight: 2
  state: |
    n = 2..15
    each = 2..10
    m = 2..12
    worth = 2..10
    xs = n * each
    ys = m * worth
    total = xs + ys
    qs = n + m
  story: |
    1 A [test|quiz] has {n} short questions and {m} long ones.
    1 {A}'s exam is made up of {m} long questions and {n} short questions.
    2 Short questions are worth {each} points [each|apiece].
    2 A short question is worth {each} points and a long one {worth}.
    2 Each long question counts for {worth} points.
    2 The short questions count equally and are worth {xs} points together.
  ask: |
    xs: How many points are the short questions worth in all?
    ys: How many points can be earned on the long questions?
    total: What is the highest possible score?
    qs: How many questions are there?
    each: How many points is one short question worth?

- topic: equal groups
  weight: 2
  pick:
    x: [essays/essay, quizzes/quiz, worksheets/worksheet, reports/report]
  state: |
    all = 5..30
    done = 2..all
    rest = all - done
    each = 2..12
    left = rest * each
    seen = done * each
    total = all * each
  story: |
    1 A teacher has {all} {x} to mark, each with {each} pages.
    1 Each of the {all} {x} on a teacher's desk is {each} pages long.
    2 She has marked {done} of the {x}.
    2 She has got through {seen} pages.
    2 {rest} {x} are still unmarked.
  ask: |
    left: How many pages does she still have to mark?
    seen: How many pages has she marked?
    rest: How many {x} are left?
    total: How many pages are there altogether?

- topic: equal groups
  weight: 2
  pick:
    s: [a lighthouse/steps, an office tower/steps, a hotel/windows, a hospital/beds, an apartment block/apartments, a car park/spaces]
  state: |
    n = 3..20
    each = 6..40
    total = n * each
    tall = 30..200
  story: |
    1 {s} has {n} floors.
    1 {s} is {tall} feet tall and has {n} floors.
    1 {s} has {total} {s.2}.
    1 {s} with {n} floors has {total} {s.2}.
    2 There are {each} {s.2} [per|for each|to every] floor.
    2 All the floors are alike.
  ask: |
    total: How many {s.2} does it have?
    n: How many floors does it have?
    each: How many {s.2} does each floor have?

- topic: equal groups
  weight: 3
  pick:
    v: [visited/visit/houses/house/candies/at, went to/go to/stores/store/coupons/at, played/play/games/game/tickets/in, opened/open/packs/pack/stickers/in, searched/search/beaches/beach/shells/at, finished/finish/chores/chore/stars/for]
  state: |
    n = 2..20
    each = 2..12
    total = n * each
    gave = 2..total
    left = total - gave
  story: |
    1 {A} {v} {n} {v.3} and got {each} {v.5} {v.6} each one.
    1 {v.6} each {v.4} {A} {v}, {A.he} got {each} {v.5}. {A.he} ended up with {total}.
    1 {A} {v} {n} {v.3} and got {total} {v.5}, the same number each time.
    1 {A} got {each} {v.5} {v.6} every {v.4} {A.he} {v}.
    2 -
    2 {A.he} gave {gave} to {B}.
    2 {A.he} gave {gave} to {B} and kept the other {left}.
  ask: |
    total: How many {v.5} did {A} get [in all|]?
    n: How many {v.3} did {A} {v.2}?
    each: How many {v.5} did {A} get {v.6} each {v.4}?
    left: After giving {B} {gave}, how many {v.5} did {A} have?

- topic: equal groups
  weight: 2
  pick:
    w: [machines/machine/bottles/fills/fill, printers/printer/pages/prints/print, workers/worker/boxes/packs/pack, hens/hen/eggs/lays/lay, potters/potter/bowls/makes/make]
  state: |
    n = 2..12
    each = 2..20
    days = 2..10
    daily = n * each
    one = each * days
    total = daily * days
  story: |
    1 There are {n} {w}. Each {w.4} {each} {w.3} a day.
    1 Each of {n} {w} {w.4} {each} {w.3} per day.
    1 {n} {w} together {w.5} {daily} {w.3} a day, all at the same pace.
  ask: |
    daily: How many {w.3} do they {w.5} in one day?
    one: How many {w.3} does one {w.2} {w.5} in {days} days?
    total: How many {w.3} do they all {w.5} in {days} days?
    days: How many days do they need to {w.5} {total} {w.3}?
    each: How many {w.3} does each {w.2} {w.5} in a day?

- topic: equal groups
  weight: 2
  pick:
    x: [eggs, doughnuts, roses, bagels, pencils, cookies]
  state: |
    n = 2..12
    total = n * 12
    out = 2..total
    left = total - out
  story: |
    1 {A} [bought|ordered] {n} dozen {x}.
    2 -
    2 {A.he} gave away {out} of the {x}.
    2 Now only {left} {x} are left.
  ask: |
    total: How many {x} did {A} get?
    left: How many {x} are left?
    out: How many {x} are gone?

- topic: equal groups
  weight: 2
  pick:
    x: [socks, mittens, shoes, earrings, skates, gloves]
  state: |
    n = 2..30
    total = n * 2
    junk = 2..12
  story: |
    1 {A} has {n} pairs of {x}.
    1 {A} sorts {total} {x} into pairs.
    2 -
    2 {A.he} also has {junk} hats.
  ask: |
    total: How many [single|] {x} does {A} have?
    n: How many pairs [does {A} have|is that]?

- topic: equal groups
  weight: 2
  pick:
    a: [dogs, horses, cows, cats, goats]
    b: [hens, ducks, geese, turkeys]
  state: |
    n = 2..20
    m = 2..20
    xs = n * 4
    ys = m * 2
    total = xs + ys
  story: |
    1 There are {n} {a} and {m} {b} in a farmyard.
    1 {A} keeps {m} {b} and {n} {a}.
  ask: |
    xs: How many legs do the {a} have [in all|]?
    ys: How many legs do the {b} have [in all|]?
    total: How many legs do the animals have altogether?

- topic: equal groups
  weight: 3
  pick:
    x: "@things"
    who: [friends/friend, aunts/aunt, neighbors/neighbor, classmates/classmate, visitors/visitor]
  state: |
    start = 2..60
    n = 2..12
    each = 2..12
    got = n * each
    end = start + got
  story: |
    1 {A} had {start} {x}.
    1 {A} had some {x}.
    2 Then {n} {who} [each gave {A.him} {each} more|gave {A.him} {each} {x} apiece].
    2 {A.he} received {each} more from each of {A.his} {who}.
    2 {n} {who} each brought {A.him} the same number of {x}.
    3 -
    3 Now {A.he} has {end}.
  ask: |
    end: How many {x} does {A} have now?
    got: How many {x} did the {who} give {A}?
    start: How many {x} did {A} have before?
    n: How many {who} gave {A} {x}?
    each: How many {x} did each {who.2} give?

- topic: equal groups
  weight: 2
  pick:
    v: [trains/train/cars/car, ferries/ferry/decks/deck, planes/plane/rows/row]
  state: |
    n = 3..20
    each = 6..40
    seats = n * each
    empty = 2..30
    taken = seats - empty
  story: |
    1 A {v.2} has {n} {v.3} with {each} seats each.
    1 There are {each} seats per {v.4} on a {v.2} with {n} {v.3}.
    2 Today {empty} seats are empty.
    2 Today {taken} passengers are seated.
    2 All but {empty} seats are taken.
  ask: |
    taken: How many passengers are seated?
    empty: How many seats are free?
    seats: How many seats does the {v.2} have?

- topic: equal groups
  weight: 2
  pick:
    x: "@fruits"
  state: |
    n = 2..15
    each = 2..12
    total = n * each
    w = 2..9
    load = n * w
    price = 2..15
    cost = n * price
  story: |
    1 A [grocer|market stall|farmer] has {n} bags of {x}.
    1 A grocer has put {total} {x} into bags.
    2 Each bag holds {each} {x} and weighs {w} pounds.
    2 Every bag costs {price} dollars and has {each} {x} in it.
    2 A bag weighs {w} pounds and sells for {price} dollars.
  ask: |
    total: How many {x} are there in all?
    load: How much do all the bags weigh?
    cost: How much are all the bags worth?
    n: How many bags are there?

- topic: equal groups
  weight: 2
  pick:
    s: [seasons/season/episodes, volumes/volume/stories, albums/album/songs, levels/level/stages]
  state: |
    n = 2..10
    each = 6..24
    total = n * each
    daily = 2..8
    days = total / daily
  story: |
    1 A series has {n} {s} of {each} {s.3} each.
    1 {A} found a series with {each} {s.3} per {s.2}. It has {n} {s}.
    2 {A} gets through {daily} {s.3} a day.
    2 {A} wants to finish it in {days} days, at a steady pace.
  ask: |
    days: How many days will the whole series take?
    daily: How many {s.3} a day is that?
    total: How many {s.3} does the series have?

- topic: equal groups
  weight: 2
  pick:
    x: [seeds, bulbs, saplings, onions]
    g: [flower beds/flower bed, rows/row, planters/planter, plots/plot]
  state: |
    n = 2..12
    each = 3..20
    total = n * each
    dead = 2..total
    grew = total - dead
  story: |
    1 Spring has come at last, and {A} cannot wait to get into the garden.
    1 Our class is starting a garden, with help from {A}.
    2 {A} plants {each} {x} in each of {n} {g}.
    2 {A} plants {total} {x}, {each} to a {g.2}.
    2 {A} spreads {total} {x} evenly over {n} {g}.
    3 -
    3 Sadly, {dead} of all the {x} never grow.
    3 Only {grew} of them come up.
  ask: |
    total: How many {x} are planted?
    grew: How many {x} grow?
    dead: How many {x} fail to grow?
    n: How many {g} does {A} use?
    each: How many {x} are planted in each {g.2}?

- topic: equal groups
  weight: 2
  pick:
    x: [marbles, stickers, beads, shells, stamps]
  state: |
    n = 2..12
    each = 2..12
    total = n * each
    give = 2..9
    paid = n * give
  story: |
    1 {A} and {B} trade. For every {give} cards {A} hands over, {B} gives back {each} {x}.
    2 {A} hands over {paid} cards.
    2 {A} ends up with {total} {x}.
    2 They make this trade {n} times.
  ask: |
    total: How many {x} does {A} get?
    paid: How many cards does {A} give {B}?
    n: How many trades do they make?
