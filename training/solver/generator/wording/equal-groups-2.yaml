- topic: equal groups
  weight: 2
  pick:
    foe: [monsters/monster/defeat/defeated, gems/gem/collect/collected, targets/target/hit/hit, robots/robot/zap/zapped, treasures/treasure/find/found, balloons/balloon/pop/popped]
  state: |
    got = 2..15
    missed = 2..9
    all = got + missed
    each = 2..25
    score = got * each
    best = all * each
    lost = missed * each
  story: |
    1 In a [video|board|computer] game, each {foe.2} you {foe.3} [is worth|earns you|gives you] {each} points.
    1 {A} plays a game that awards {each} points [per|for every] {foe.2}.
    1 In {A}'s favorite game every {foe.2} is worth the same number of points.
    2 One level has {all} {foe}, and {A} {foe.4} all but {missed} of them.
    2 {A} {foe.4} {got} {foe} and missed {missed}.
    2 Out of {all} {foe}, {A} {foe.4} {got}.
    2 {A} scored {score} points but missed {missed} {foe}.
    2 The level had {all} {foe}. {A} finished with {score} points.
  ask: |
    score: How many points did {A} [earn|score|get]?
    score: What was {A}'s score?
    got: How many {foe} did {A} {foe.3}?
    missed: How many {foe} did {A} miss?
    best: How many points would {A} have earned without missing any?
    lost: How many points did {A} miss out on?
    each: If {A} scored {score} points, how much is each {foe.2} worth?
    all: How many {foe} were in the level?

- topic: equal groups
  weight: 2
  pick:
    b: [novel, textbook, storybook, mystery, biography, guidebook]
  state: |
    n = 2..20
    each = 5..40
    total = n * each
    read = 2..n
    togo = n - read
    seen = read * each
    unseen = togo * each
    days = 2..30
  story: |
    1 {A} is reading a {b} [with|that has] {n} chapters.
    1 {A}'s {b} is {total} pages long.
    1 A {b} that {A} borrowed has {total} pages in {n} chapters.
    2 [Each|Every] chapter [is {each} pages long|has {each} pages].
    2 The chapters are all the same length.
    3 -
    3 {A.he} has finished {read} chapters [so far|].
    3 {A.he} has {togo} chapters to go.
    3 {A.he} has had it for {days} days.
  ask: |
    total: How many pages [are in|make up] the {b}?
    each: How many pages [are in|long is] each chapter?
    n: How many chapters does the {b} have?
    seen: How many pages has {A} read?
    unseen: How many pages does {A} have left to read?
    togo: How many chapters are left to read?

- topic: equal groups
  weight: 2
  pick:
    l: [bricks, chairs, logs, boxes, plates, sandbags, flowerpots, bales of hay, trays]
  state: |
    each = 2..15
    n = 2..12
    total = each * n
    a = 2..total
    b = total - a
  story: |
    1 {A} [can carry|is able to move|takes] {each} {l} [at a time|on each trip|per load].
    1 {A}'s cart holds {each} {l}.
    1 {A} carries the same number of {l} on every trip.
    2 {A.he} has to move {a} {l} from the shed and {b} from the garage.
    2 There are {a} {l} in one pile and {b} in another, and all must be moved.
    2 {A.he} needs to move {total} {l}.
    2 {A.he} makes {n} trips with a full load.
  ask: |
    n: How many trips [will|does] {A} [make|have to make]?
    n: How many loads is that?
    total: How many {l} does {A} move [in all|]?
    each: If the job takes {n} trips, how many {l} does {A} carry each time?

- topic: equal groups
  weight: 2
  pick:
    ev: [wedding, banquet, reunion, charity dinner, graduation party]
  state: |
    n = 2..25
    each = 4..12
    total = n * each
    men = 2..total
    women = total - men
    waiters = 2..12
  story: |
    1 {A} is planning the seating for a {ev}.
    1 A {ev} is held in a big hall.
    1 There are {waiters} waiters at a {ev}.
    2 {total} guests are coming.
    2 {men} men and {women} women will attend.
    2 There are {n} tables, all full.
    2 The guests fill {n} tables, and {men} of the guests are men.
    3 Each table seats {each} [people|guests].
    3 {each} guests [sit|are seated] at every table.
    3 The same number of guests sit at each of the {n} tables.
  ask: |
    n: How many tables [are needed|will be filled]?
    each: How many guests sit at [each|one] table?
    total: How many guests are at the {ev}?
    women: How many of the guests are women?

- topic: equal groups
  weight: 2
  pick:
    p: [café, diner, pizzeria, restaurant]
  state: |
    n = 4..18
    gone = 2..n
    stay = n - gone
    each = 2..9
    total = n * each
    now = stay * each
    went = gone * each
  story: |
    1 A [waiter|waitress|server] at a {p} [had|was serving] {n} tables with {each} customers at each.
    1 At a {p}, {n} tables were taken. There were {each} people at every table.
    1 A {p} had {total} customers, seated {each} to a table.
    2 Then [the people at|] {gone} tables [left|paid and went home].
    2 An hour later only {stay} of those tables were still occupied.
    2 Later {went} of the customers left, emptying their tables.
  ask: |
    now: How many customers [were still there|remained]?
    went: How many customers left?
    total: How many customers were there at first?
    stay: How many tables were still occupied?
    gone: How many tables became free?

- topic: equal groups
  weight: 3
  pick:
    t: [wash/washed/windows/window, mow/mowed/lawns/lawn, paint/painted/doors/door, iron/ironed/shirts/shirt, solve/solved/riddles/riddle, wrap/wrapped/presents/present, clean/cleaned/rooms/room, fix/fixed/bikes/bike, decorate/decorated/cakes/cake, groom/groomed/dogs/dog]
    u: [minutes]
  state: |
    all = 4..20
    done = 2..all
    rest = all - done
    each = 2..30
    total = all * each
    spent = done * each
    more = rest * each
  shuffle: [[1, 2]]
  story: |
    1 {A} has {all} {t.3} to {t}.
    1 {A} [must|agreed to] {t} {all} {t.3}.
    2 [Each|One|A] {t.4} takes {A} {each} {u} [to {t}|].
    2 It takes {A} {each} {u} to {t} [one|a|each] {t.4}.
    2 {A} spends the same time on every {t.4}.
    3 -
    3 {A.he} has already {t.2} {done} [of them|{t.3}].
    3 So far {A.he} has worked for {spent} {u}.
    3 {rest} of them are not done yet.
  ask: |
    total: How many {u} does the whole job take?
    total: How long does it take to {t} all the {t.3}?
    more: How [many more {u}|much longer] will it take {A} to finish?
    spent: How many {u} has {A} spent so far?
    rest: How many {t.3} are left to {t}?
    done: How many {t.3} has {A} {t.2}?
    each: If the whole job takes {total} {u}, how long does each {t.4} take?

- topic: equal groups
  weight: 2
  pick:
    c: [spiders/spider/legs, beetles/beetle/spots, starfish/starfish/arms, flowers/flower/petals, aliens/alien/eyes, trucks/truck/wheels, ladders/ladder/rungs, combs/comb/teeth, guitars/guitar/strings, shirts/shirt/buttons, monsters/monster/horns, clovers/clover/leaves]
  state: |
    n = 2..25
    each = 3..10
    total = n * each
    new = 2..9
    after = n + new
    later = after * each
  story: |
    1 {A} [draws|paints|sketches] {n} {c}.
    1 A [poster|picture] shows [some|several] {c} with {total} {c.3} [in all|among them].
    1 There are {n} {c} in a picture.
    2 [Each|Every|One] {c.2} has {each} {c.3}.
    2 They have {each} {c.3} [each|apiece].
    2 They all have the same number of {c.3}.
  ask: |
    total: How many {c.3} [are there|do the {c} have] [in all|altogether|]?
    n: How many {c} are there?
    each: If there are {total} {c.3} in all, how many does each {c.2} have?
    later: If {new} more such {c} are drawn, how many {c.3} will there be?
    after: If {new} more {c} are drawn, how many {c} will there be?

- topic: equal groups
  weight: 3
  pick:
    g: [boxes/box/pencils/in, trays/tray/muffins/on, packs/pack/cards/in, buses/bus/seats/on, cartons/carton/eggs/in, bags/bag/apples/in, sheets/sheet/stamps/on, teams/team/players/on, books/book/pages/in, cases/case/cans/in, hives/hive/bees/in, nests/nest/chicks/in, pods/pod/peas/in]
  state: |
    n = 2..40
    each = 3..50
    total = n * each
  story: |
    1 [A|One|Each] {g.2} [has|holds|contains] {each} {g.3}.
    1 [Suppose there|There] are {each} {g.3} {g.4} [a|one|each] {g.2}.
    1 You can [count|find] {each} {g.3} {g.4} any one {g.2}.
  ask: |
    total: How many {g.3} are [there|] {g.4} {n} [such|] {g}?
    total: How many {g.3} [do|would] {n} {g} [have|hold]?
    total: Find the number of {g.3} {g.4} {n} {g}.
    n: How many {g} [have|would hold|make|are needed for] {total} {g.3}?
    n: If there are {total} {g.3}, how many {g} are there?

- topic: equal groups
  weight: 2
  pick:
    g: [boxes/box/pencils, packs/pack/cards, cartons/carton/eggs, bags/bag/limes, cases/case/cans, jars/jar/olives, tubes/tube/tennis balls]
  state: |
    n = 2..9
    each = 3..24
    total = n * each
    m = 2..15
    other = m * each
  story: |
    1 {n} {g} [hold|contain|have] {total} {g.3} [in all|altogether|].
    1 There are {total} {g.3} in {n} [identical|equal|full] {g}.
    1 {A} opened {n} identical {g} and counted {total} {g.3}.
  ask: |
    each: How many {g.3} are in [one|each|a single] {g.2}?
    other: How many {g.3} are in {m} [of these|such|] {g}?
    m: How many {g} would hold {other} {g.3}?

- topic: equal groups
  weight: 2
  pick:
    k: [boys/girls, adults/children, third graders/fourth graders, singers/dancers]
    x: "@foods"
  state: |
    a = 2..18
    b = 2..18
    n = a + b
    each = 2..8
    total = n * each
    xs = a * each
    ys = b * each
  story: |
    1 {a} {k} and {b} {k.2} [came to a picnic|are at a party|went on an outing].
    1 There were {b} {k.2} and {a} {k} at a fair.
    1 At a picnic there were {a} {k} and some {k.2}.
    2 [Each|Every] person [ate|got|was given] {each} {x}.
    2 They each had {each} {x}.
    2 They shared {total} {x} equally.
    2 They ate {total} {x}, which was {each} per person.
  ask: |
    total: How many {x} did they have [in all|altogether]?
    xs: How many {x} did the {k} have [in all|]?
    ys: How many {x} went to the {k.2}?
    each: How many {x} did each person have?
    n: How many people were there?
    b: How many {k.2} were there?

- topic: equal groups
  weight: 2
  pick:
    v: [buses/bus, vans/van, coaches/coach, boats/boat]
    place: [zoo, museum, aquarium, island, science center]
  state: |
    n = 2..12
    each = 6..50
    rode = n * each
    cars = 2..20
    total = rode + cars
  story: |
    1 A school is going to the {place}.
    1 {total} students went on a trip to the {place}.
    2 {n} {v} were filled, with {each} students on each.
    2 The students filled {n} {v} of the same size.
    2 Each {v.2} carried {each} students.
    3 The [other|remaining] {cars} students traveled with their parents.
    3 {cars} students did not fit and had to come later.
    3 The rest came with their parents.
  ask: |
    total: How many students went [in all|on the trip]?
    rode: How many students rode the {v}?
    n: How many {v} were filled?
    each: How many students were on each {v.2}?
    cars: How many students did not ride the {v}?

- topic: equal groups
  weight: 2
  pick:
    r: [roller coaster/cars/car, Ferris wheel/cabins/cabin, log ride/boats/boat, toy train/carriages/carriage]
  state: |
    n = 2..12
    each = 2..8
    cap = n * each
    runs = 2..9
    total = cap * runs
  story: |
    1 The {r} at the fair has {n} {r.2}.
    1 A {r} takes {cap} riders at once.
    2 Each {r.3} [seats|holds] {each} people.
    2 {each} people fit in every {r.3}.
    3 -
    3 {total} people are waiting in line.
    3 It ran {runs} times today and was always full.
  ask: |
    cap: How many people can ride at the same time?
    n: How many {r.2} does the {r} have?
    runs: How many times must it run to give {total} people a ride?
    total: How many people can ride in {runs} runs?

- topic: equal groups
  weight: 2
  pick:
    g: [bouquets/bouquet/flowers/wilted, baskets/basket/plums/went bad, boxes/box/glasses/broke, bunches/bunch/balloons/popped, trays/tray/seedlings/dried out, cartons/carton/eggs/cracked]
  state: |
    n = 2..12
    each = 3..12
    good = n * each
    bad = 2..30
    had = good + bad
  story: |
    1 {A} [had|ordered|got] {had} {g.3} to make up {g} of {each}.
    1 {A} was putting {each} {g.3} in each {g.2}. {A.he} started with {had} {g.3}.
    1 {A} had some {g.3} and planned to put {each} in every {g.2}.
    2 [Unfortunately|Overnight|Before {A.he} began], {bad} of the {g.3} {g.4}.
    2 Some {g.4}, and there were just enough good ones for {n} {g}.
    2 After {bad} {g.4}, the rest made {n} {g}.
  ask: |
    n: How many {g} could {A} still [make|fill]?
    good: How many {g.3} were still good?
    bad: How many {g.3} {g.4}?
    had: How many {g.3} did {A} start with?

- topic: equal groups
  weight: 2
  pick:
    r: [cans/can, bottles/bottle, jars/jar, newspapers/newspaper]
    z: [points/point, tokens/token, stamps/stamp, tickets/ticket]
  state: |
    per = 2..10
    n = 2..15
    total = per * n
    mine = 2..total
    theirs = total - mine
  story: |
    1 A recycling club gives one {z.2} for every {per} {r}.
    1 For every {per} {r} they bring in, students earn a {z.2}.
    1 It takes {per} {r} to earn a {z.2}.
    2 {A} brought {mine} {r} and {A.his} friends brought {theirs}.
    2 {A}'s team turned in {total} {r}.
    2 {A}'s team earned {n} {z}, with no {r} to spare.
  ask: |
    n: How many {z} did they earn [in all|together|]?
    total: How many {r} did they bring in?

- topic: equal groups
  weight: 2
  pick:
    s: [pizzas/pizza/slices, cakes/cake/pieces, melons/melon/wedges, loaves/loaf/slices, pies/pie/slices, pans of brownies/pan/squares]
  state: |
    n = 2..10
    each = 4..12
    total = n * each
    eaten = 2..total
    left = total - eaten
    guests = 3..15
  story: |
    1 {A} [ordered|bought|served] {n} {s}.
    1 {A} got {n} {s} for {guests} friends.
    1 {A} cut some {s} into {total} {s.3} in all.
    2 Each {s.2} [was cut into|had|made] {each} {s.3}.
    2 There were {each} {s.3} per {s.2}.
    3 -
    3 [Everyone together|The group] ate {eaten} {s.3}.
    3 Afterwards {left} {s.3} were left.
  ask: |
    total: How many {s.3} were there [in all|to begin with]?
    left: How many {s.3} were [left|not eaten]?
    eaten: How many {s.3} were eaten?
    n: How many {s} were there?

- topic: equal groups
  weight: 2
  pick:
    x: [pencils, notebooks, markers, rulers, glue sticks, worksheets, paintbrushes]
  state: |
    classes = 2..9
    size = 12..30
    kids = classes * size
    each = 2..9
    perclass = size * each
    total = kids * each
  shuffle: [[1, 2]]
  story: |
    1 A school has {classes} classes [of|with] {size} students each.
    1 There are {size} students in each of the {classes} classes at a school.
    1 A school has {kids} students in {classes} equal classes.
    2 Every student [needs|is given|gets] {each} {x}.
    2 The principal orders {each} {x} per student.
    2 The principal hands out {total} {x}, the same number to each student.
  ask: |
    total: How many {x} [are needed|is that] for the whole school?
    perclass: How many {x} [does one class get|go to each class]?
    kids: How many students are [there|at the school]?
    each: How many {x} does each student get?
    size: How many students are in each class?

- topic: equal groups
  weight: 2
  pick:
    a, b: [cats, dogs, rabbits, ponies, goats, hamsters]
    f: [treats, carrots, biscuits, scoops of food]
  state: |
    n = 2..9
    m = 2..9
    u = 2..9
    v = 2..9
    xs = n * u
    ys = m * v
    total = xs + ys
    pets = n + m
  story: |
    1 {A} looks after {n} {a} and {m} {b}.
    1 A shelter has {m} {b} and {n} {a}.
    2 The {a} get {u} {f} each.
    2 Each of the {a} gets {u} {f}, and each of the {b} gets {v}.
    2 The {b} are fed {v} {f} apiece.
    2 The {a} share {xs} {f} equally.
  ask: |
    xs: How many {f} do the {a} get [in all|altogether]?
    ys: How many {f} are needed for all the {b}?
    total: How many {f} are needed for all the animals?
    pets: How many animals are there?
    u: How many {f} does each of the {a} get?

- topic: equal groups
  weight: 2
  pick:
    x: "@things"
    p: [days/day, weeks/week, months/month]
  state: |
    start = 3..90
    each = 2..15
    n = 2..12
    added = each * n
    end = start + added
  story: |
    1 {A} [has|starts with] {start} {x} [in {A.his} collection|].
    1 {A} already has some {x}.
    2 [Each|Every] {p.2} {A.he} [adds|gets|buys] {each} more.
    2 {A.he} will get {each} new {x} a {p.2}.
    2 {A.he} adds the same number every {p.2}.
  ask: |
    end: How many {x} will {A} have after {n} {p}?
    added: How many new {x} will {A} get in {n} {p}?
    n: After how many {p} will {A} have {end} {x}?
    each: After {n} {p} {A} has {end} {x}. How many did {A.he} add each {p.2}?
    start: In {n} {p} {A} will have {end} {x}. How many does {A.he} have now?

- topic: equal groups
  weight: 2
  pick:
    x: [vitamins, tea bags, dog biscuits, sheets of paper, mints, candles, logs, diapers]
    p: [days/day, weeks/week]
  state: |
    each = 2..12
    n = 2..14
    used = each * n
    left = 2..50
    start = used + left
  story: |
    1 {A}'s family [has|buys] {start} {x}.
    1 {A}'s family has a supply of {x}.
    2 They [use|go through] {each} [a|each|every|per] {p.2}.
    2 [Each|Every] {p.2}, {each} of them are used.
  ask: |
    left: How many {x} [are left|remain] after {n} {p}?
    used: How many {x} do they use in {n} {p}?
    n: After how many {p} will only {left} be left?
    n: How many {p} [will|would] {used} {x} last?
    start: After {n} {p} there are {left} left. How many {x} were there at first?

- topic: equal groups
  weight: 2
  pick:
    x: [chocolates, comics, apples, batteries, tissues, dog treats, crackers]
  state: |
    each = 2..9
    n = 2..15
    total = each * n
    a = 2..total
    b = total - a
  story: |
    1 {A} got {a} {x} from {A.his} aunt and {b} from a neighbor.
    1 {A} had {a} {x} and then bought {b} more.
    1 {A} has {total} {x}.
    2 {A.he} [goes through|uses up|finishes] {each} [a|each|per] day.
    2 {A.he} wants them to last exactly {n} days.
  ask: |
    n: How many days will the {x} last?
    n: How long will it be until they are all gone?
    each: How many can {A.he} have each day?
    total: How many {x} does {A} have in all?

- topic: equal groups
  weight: 2
  pick:
    g: [games/game/points/scored/score, matches/match/goals/scored/score, rounds/round/tickets/won/win, innings/inning/pitches/threw/throw, practices/practice/baskets/made/make, races/race/laps/drove/drive]
  state: |
    n = 2..14
    each = 2..25
    total = n * each
    last = 2..30
    grand = total + last
  story: |
    1 {A} {g.4} {each} {g.3} in each of {A.his} first {n} {g}.
    1 In {A.his} first {n} {g}, {A} {g.4} {total} {g.3}, the same number every time.
    1 {A} {g.4} {each} {g.3} per {g.2} for {n} {g}.
    1 For several {g} in a row {A} {g.4} {each} {g.3} a {g.2}.
    2 In the final {g.2} {A.he} {g.4} {last}.
    2 After one more {g.2}, {A.his} total was {grand}.
    2 Then {A.he} {g.4} {last} in the final, for a total of {grand}.
  ask: |
    grand: How many {g.3} did {A} {g.5} [in all|altogether]?
    total: How many {g.3} did {A} {g.5} before the last {g.2}?
    each: How many {g.3} did {A} {g.5} in each of the earlier {g}?
    last: How many {g.3} did {A} {g.5} in the last {g.2}?
    n: How many {g} came before the last one?

- topic: equal groups
  weight: 2
  pick:
    x: "@things"
  state: |
    n = 2..15
    each = 2..20
    total = n * each
    mine = 2..40
    all = total + mine
  story: |
    1 {A} has {n} [friends|cousins|classmates]. Each of them has {each} {x}.
    1 {n} children [each have|each bring|each collect] {each} {x}.
    1 Some children have {each} {x} [each|apiece].
    1 {n} children have {total} {x} in all, and each has as many as the others.
    2 -
    2 Their teacher has {mine} {x}.
  ask: |
    total: How many {x} do the children have [together|in all|between them]?
    all: How many {x} do the children and the teacher have together?
    each: How many {x} does each child have?
    n: If the children have {total} {x} in all, how many children are there?

- topic: equal groups
  weight: 2
  pick:
    x, y: [stickers, balloons, pencils, candies, whistles, erasers]
  state: |
    n = 3..20
    each = 2..8
    need = n * each
    has = 2..need
    buy = need - has
  story: |
    1 {A} is making {n} [party|gift|goody] bags.
    1 {n} guests are coming to {A}'s party, and each will get a bag.
    2 {A.he} wants {each} {x} in [each|every] bag.
    2 Each bag [needs|should have] {each} {x}.
    3 {A.he} [already|only] has {has} {x}.
    3 {A.he} is {buy} {x} short.
    3 -
  ask: |
    buy: How many more {x} does {A} need [to buy|]?
    need: How many {x} are needed for all the bags?
    has: How many {x} does {A} have now?

- topic: equal groups
  weight: 2
  pick:
    h: [album/pages/page/photos, bookcase/shelves/shelf/books, parking garage/levels/level/cars, theater/rows/row/people, spice rack/shelves/shelf/jars, binder/sleeves/sleeve/cards]
  state: |
    n = 2..15
    each = 4..30
    cap = n * each
    now = 2..cap
    free = cap - now
  story: |
    1 A {h} has {n} {h.2}, and each {h.3} has room for {each} {h.4}.
    1 Each of the {n} {h.2} in a {h} can hold {each} {h.4}.
    1 A {h} holds {cap} {h.4} when full, {each} per {h.3}.
    2 [Right now|So far] it holds {now} {h.4}.
    2 There is still room for {free} more {h.4}.
    2 -
  ask: |
    cap: How many {h.4} can the {h} hold [when full|in all]?
    free: How many more {h.4} will fit?
    free: How many places are empty?
    now: How many {h.4} are in the {h} now?
    n: How many {h.2} does it have?

- topic: equal groups
  weight: 2
  pick:
    a, b: [math, reading, science, spelling, history]
  state: |
    n = 2..9
    each = 2..12
    rest = n * each
    done = 2..50
    total = rest + done
  story: |
    1 {A} had {total} {a} problems for homework.
    1 {A} had some {a} problems to do.
    2 {A.he} [finished|did] {done} of them [on the bus|before dinner|at school].
    2 {A.he} did some at school.
    3 {A.he} still has {n} pages to do, with {each} problems on each page.
    3 The rest fill {n} pages equally.
    3 The remaining pages have {each} problems apiece.
  ask: |
    each: How many problems are on each [remaining|] page?
    n: How many pages does {A} have left?
    rest: How many problems does {A} have left?
    total: How many problems did {A} have [in all|at first]?
    done: How many problems has {A} finished?

- topic: equal groups
  weight: 2
  pick:
    x: [chairs, tiles, plants, cans, bricks, cookies]
  state: |
    n = 2..12
    each = 2..12
    total = n * each
    m = 2..12
    size = total / m
  story: |
    1 {A} [arranged|laid out] {x} in {n} rows of {each}.
    1 There were {each} {x} in each of {n} rows.
    2 Then the same {x} were rearranged into {m} equal rows.
    2 Later they were moved into rows of {size}.
  ask: |
    size: How many {x} are in each new row?
    m: How many rows are there now?
    total: How many {x} are there?

- topic: equal groups
  weight: 2
  pick:
    x: [songs, photos, videos, files, recipes]
    g: [folders/folder, playlists/playlist, albums/album]
  state: |
    n = 2..12
    each = 3..20
    rest = n * each
    first = 3..50
    total = rest + first
  story: |
    1 [I|We] [uploaded|saved] {total} {x}.
    1 There are {total} {x} on a [laptop|tablet].
    1 There are many {x} on a tablet.
    2 {first} of them went into one big {g.2}.
    2 One {g.2} has {first} of them.
    3 The rest are [split|spread] evenly over {n} other {g}.
    3 The others are in {g} of {each}.
    3 The rest are in {n} other {g} with {each} in each.
  ask: |
    each: How many {x} are in each of the other {g}?
    n: How many other {g} are there?
    rest: How many {x} are in the other {g} altogether?
    total: How many {x} are there in all?

- topic: equal groups
  weight: 2
  pick:
    x: "@foods"
  state: |
    a = 2..12
    b = 2..12
    n = a + b
    each = 3..24
    total = n * each
    xs = a * each
    ys = b * each
  story: |
    1 [You|We|I] [buy|order] {a} packs of {x} on Monday and {b} more packs on Friday.
    1 A canteen buys {a} packs of {x} on Monday. On Friday it buys {b} packs.
    1 A canteen buys {a} packs of {x} on Monday and some more on Friday.
    2 [Each|Every|A] pack [has|contains] {each} {x}.
    2 That makes {total} {x}, with the same number in every pack.
    2 With {each} in a pack, that comes to {total} {x}.
  ask: |
    total: How many {x} [is that|are bought] in all?
    xs: How many {x} are bought on Monday?
    ys: How many {x} are bought on Friday?
    n: How many packs are bought [in all|]?
    b: How many packs are bought on Friday?
    each: How many {x} are in a pack?

- topic: equal groups
  weight: 2
  pick:
    x: [apples, bulbs, eggs, tiles, mugs, peaches]
    bad: [damaged, cracked, too small, spotted]
  state: |
    n = 2..15
    each = 8..40
    out = 2..7
    good = each - out
    total = n * each
    outs = n * out
    goods = n * good
  story: |
    1 A store [received|ordered] {n} crates of {x} with {each} in each crate.
    1 Each of {n} crates holds {each} {x}.
    2 In [each|every] crate, {out} {x} are {bad}.
    2 {out} of the {x} in each crate are {bad}, and the rest are fine.
    2 Only {good} {x} per crate are fine. The others are {bad}.
  ask: |
    goods: How many {x} are fine [in all|altogether]?
    outs: How many {x} are {bad} [in all|altogether]?
    good: How many {x} in each crate are not {bad}?
    out: How many {x} in one crate are {bad}?
    total: How many {x} are there in all?

- topic: equal groups
  weight: 2
  pick:
    j: [a frog/jumps/jump/inches, a kangaroo/hops/hop/feet, a robot/steps/step/centimeters, a runner/laps/lap/meters, a ferry/crossings/crossing/miles, a swimmer/lengths/length/yards]
  state: |
    n = 2..20
    each = 3..50
    total = n * each
    togo = 3..60
    goal = total + togo
  story: |
    1 {j} [covers|travels|goes] {each} {j.4} [with each|in one|per] {j.3}.
    1 Each {j.3} that {j} makes is {each} {j.4} long.
  ask: |
    total: How [far|many {j.4}] is {n} {j.2}?
    n: How many {j.2} does it take to go {total} {j.4}?
    togo: The goal is {goal} {j.4}. How many {j.4} remain after {n} {j.2}?
    goal: After {n} {j.2} there are {togo} {j.4} to go. What is the whole distance?
