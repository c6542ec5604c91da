- topic: rates
  weight: 4
  pick:
    v, w: [car, train, bus, truck, van, motorcycle, ferry, tram]
    u: [miles/mph, kilometers/km per hour, km/km per hour]
  state: |
    speed = 20..85
    time = 2..9
    dist = speed * time
    rest = 10..200
    trip = dist + rest
    other = 20..85
  shuffle: [[1, 2]]
  story: |
    1 A {v} [traveled|moved|went] at [a steady|an average speed of|] {speed} {u} per hour for {time} hours.
    1 For {time} hours, a {v} [kept up a speed of {speed} {u.2}|covered {speed} {u} every hour].
    1 A {v} [covered|traveled|went] {dist} {u} in {time} hours.
    1 It took a {v} {time} hours to go {dist} {u} [at a constant speed|].
    1 Going {speed} {u} [per|an] hour, a {v} [covered|traveled] {dist} {u}.
    2 A {w} [was going|traveled at] {other} {u} per hour.
    2 -
    2 -
    3 The {v}'s whole [trip|route|journey] is {trip} {u} long.
    3 The {v} still has {rest} {u} to go.
    3 -
    3 -
  ask: |
    dist: How [far|many {u}] [did the {v} travel in that time|has the {v} gone so far]?
    dist: Find the distance the {v} covered.
    speed: [What was the {v}'s [average|] speed?|How many {u} did the {v} travel each hour?|How fast did the {v} go?|Find the speed of the {v} in {u} per hour.]
    time: [How long did that take the {v}|For how many hours did the {v} travel]?
    rest: How [much farther|many more {u}] does the {v} have to go?
    trip: How long is the {v}'s whole trip in {u}?
- topic: rates
  weight: 4
  pick:
    act: [read/reads/pages, type/types/words, fold/folds/paper cranes, solve/solves/problems, pack/packs/boxes, plant/plants/seedlings, paint/paints/tiles, pick/picks/apples, sew/sews/buttons, deliver/delivers/flyers, wrap/wraps/gifts, stack/stacks/bricks]
    per: [minutes/minute, hours/hour, days/day]
  state: |
    rate = 2..30
    t1 = 2..9
    n1 = rate * t1
    t2 = 2..20
    n2 = rate * t2
    theirs = 5..90
  shuffle: [[1, 2]]
  story: |
    1 {A} [{act.2}|can {act}] {n1} {act.3} in {t1} {per}.
    1 It takes {A} {t1} {per} to {act} {n1} {act.3}.
    1 In {t1} {per}, {A} {act.2} {n1} {act.3}, working at a steady pace.
    1 {A} [{act.2}|can {act}] {rate} {act.3} [per|a|each|every] {per.2}.
    2 {B} {act.2} {theirs} {act.3} [per|each] {per.2}.
    2 -
    2 -
  ask: |
    rate: How many {act.3} does {A} {act} [per|each|in one] {per.2}?
    n2: [At this rate,|At the same pace,|] how many {act.3} [can|will|would] {A} {act} in {t2} {per}?
    n2: If {A} keeps it up for {t2} {per}, how many {act.3} will {A.he} {act} in that time?
    t2: [At that rate,|] how [many {per}|long] [will|would] it take {A} to {act} {n2} {act.3}?
    t2: How many {per} does {A} need to {act} {n2} {act.3}?
- topic: rates
  weight: 4
  pick:
    item, other: "@things"
  state: |
    price = 2..15
    n1 = 2..9
    c1 = n1 * price
    n2 = 2..20
    c2 = n2 * price
    tag = 2..30
  shuffle: [[1, 2]]
  story: |
    1 {n1} {item} cost [${c1}|{c1} dollars].
    1 {A} paid ${c1} for {n1} {item}.
    1 A store sells {item} at {n1} for ${c1}.
    1 For ${c1} you can buy {n1} {item}.
    2 A {other.2} costs ${tag}.
    2 -
    2 -
  ask: |
    price: [How much does one {item.2} cost?|What is the cost per {item.2}?|Find the price of each {item.2}.]
    c2: [At this rate,|At the same price,|] how much [would|do|will] {n2} {item} cost?
    c2: [Find the cost of {n2} {item}.|What would {B} pay for {n2} of the same {item}?]
    n2: How many {item} [can be bought|could {B} buy] [for|with] ${c2}?
- topic: rates
  weight: 3
  pick:
    pair: [red beads/blue beads/A necklace has, cups of water/scoops of mix/A drink recipe uses, girls/boys/A dance class has, tulips/daisies/A garden has, wins/losses/A team has, cats/dogs/A shelter has, white tiles/black tiles/A floor has, oaks/pines/A forest has, nuts/raisins/A snack mix has]
  state: |
    a = 2..9
    b = 2..9
    k = 2..12
    xa = a * k
    xb = b * k
    total = xa + xb
    gap = xa - xb
  story: |
    1 {pair.3} {a} {pair} for every {b} {pair.2}.
    1 {pair.3} {pair} and {pair.2}. For every {b} {pair.2} there are {a} {pair}.
    1 {pair.3} {pair} and {pair.2} in the ratio {a} to {b}.
    2 There are {xa} {pair}.
    2 The number of {pair.2} is {xb}.
  ask: |
    xa: How many {pair} are there?
    xb: [How many {pair.2} are there?|Find the number of {pair.2}.]
    total: How many {pair} and {pair.2} are there [in all|altogether]?
    gap: How many more {pair} than {pair.2} are there?
- topic: rates
  weight: 3
  pick:
    x, y: "@ingredients"
    bake: [cookies, muffins, pancakes, biscuits, waffles, rolls]
    u: [cups, tablespoons, ounces, scoops]
  state: |
    need = 2..6
    other = 2..6
    makes = 6..24
    batches = 2..8
    want = makes * batches
    used = need * batches
    used2 = other * batches
  story: |
    1 A recipe for {makes} {bake} [calls for|uses|needs] {need} {u} of {x} and {other} {u} of {y}.
    1 With {other} {u} of {y} and {need} {u} of {x}, {A} can make a batch of {makes} {bake}.
    1 One batch of {bake} takes {need} {u} of {x} and makes {makes} {bake}.
    2 {A} [wants to|is going to|will] make {want} {bake} [for a bake sale|for the party|].
    2 {A} is making {batches} batches.
    2 {A} uses {used} {u} of {x} making {bake} this way.
  ask: |
    used: How many {u} of {x} [does|will] {A} need?
    used2: How many {u} of {y} [are needed|will {A} use]?
    want: How many {bake} will {A} make?
    batches: How many batches is that?
- topic: rates
  weight: 2
  pick:
    v: [car, van, pickup, scooter, jeep]
    u: [miles/gallons/gallon/gas, kilometers/liters/liter/fuel, km/litres/litre/petrol]
  state: |
    rate = 9..40
    fuel = 2..12
    dist = rate * fuel
    fuel2 = 2..20
    dist2 = rate * fuel2
    seats = 2..8
  story: |
    1 {A}'s {v} [gets|goes|travels] {rate} {u} [per|on each|on one] {u.3} of {u.4}.
    1 {A}'s {v} used {fuel} {u.2} of {u.4} to go {dist} {u}.
    1 A {v} can [travel|be driven] {dist} {u} on {fuel} {u.2} of {u.4}.
    2 It has {seats} seats.
    2 -
    2 -
  ask: |
    rate: How many {u} does it [get|go] per {u.3}?
    dist2: How [far|many {u}] can it go on {fuel2} {u.2}?
    fuel2: How many {u.2} [are needed for|will it use on] a trip of {dist2} {u}?
- topic: rates
  weight: 3
  pick:
    book: [novel, library book, mystery, biography, chapter book]
  state: |
    rate = 6..40
    days = 2..9
    done = rate * days
    more = 2..12
    rest = rate * more
    pages = done + rest
    chapters = 5..25
  story: |
    1 {A} is reading a {book} [that has|with] {pages} pages.
    1 {A}'s {book} has {chapters} chapters and {pages} pages.
    1 {A} borrowed a {pages}-page {book}.
    2 {A.he} reads {rate} pages [a|every|each] day and has been reading for {days} days.
    2 {A.he} has already read {done} pages and plans to read {rate} pages a day from now on.
    2 {A.he} has read {done} pages and wants to finish in {more} more days, reading the same amount each day.
  ask: |
    rest: How many pages [are left to read|does {A} still have to read]?
    more: How many more days will it take {A} to finish [the {book}|]?
    rate: How many pages must {A} read each day?
    done: How many pages has {A} read so far?
- topic: rates
  weight: 3
  pick:
    m: [machine, printer, robot, press]
    out: [labels, cards, posters, tickets, stickers, envelopes]
    per: [minutes/minute, hours/hour, seconds/second]
  state: |
    slow = 4..40
    gap = 2..20
    fast = slow + gap
    time = 2..15
    nf = fast * time
    ns = slow * time
    both = (fast + slow) * time
    lead = gap * time
  story: |
    1 A new {m} makes {fast} {out} [per|a|every] {per.2}, and an old one makes {slow} [per|a] {per.2}.
    1 The old {m} at a print shop turns out {slow} {out} each {per.2}. The new {m} turns out {fast} each {per.2}.
    1 An old {m} produces {slow} {out} a {per.2}. A new one produces {gap} more {out} a {per.2} than that.
  ask: |
    both: How many {out} [do they make together|can both make] in {time} {per}?
    lead: In {time} {per}, how many more {out} does the new {m} make than the old one?
    nf: How many {out} does the new {m} make in {time} {per}?
    ns: If the old {m} runs for {time} {per}, how many {out} will it make?
    time: With both running, how many {per} will it take to make {both} {out}?
    time: How many {per} does the old {m} need to make {ns} {out}?
    gap: How many more {out} per {per.2} does the new {m} make?
- topic: rates
  weight: 2
  pick:
    tank: [pool, tank, pond, barrel, cistern]
    u: [gallons, liters]
  state: |
    rate = 2..25
    time = 3..30
    added = rate * time
    start = 10..200
    now = start + added
  story: |
    1 A {tank} already [holds|contains] {start} {u} of water.
    1 There were {start} {u} of water in a {tank} this morning.
    2 A hose adds {rate} {u} [per|every] minute for {time} minutes.
    2 Water is pumped in at {rate} {u} a minute until it holds {now} {u}.
    2 After a tap runs steadily for {time} minutes, it holds {now} {u}.
  ask: |
    now: How [much water is|many {u} are] in the {tank} [now|at the end]?
    added: How many {u} were added?
    time: How many minutes did the filling take?
    rate: How many {u} flowed in each minute?
- topic: rates
  weight: 2
  pick:
    pet: [horse/pounds/hay, dog/cups/kibble, rabbit/ounces/pellets, panda/kilograms/bamboo, seal/pounds/fish, goat/scoops/grain]
  state: |
    daily = 2..18
    days = 2..14
    eaten = daily * days
    more = 2..14
    left = daily * more
    stock = eaten + left
    age = 2..12
  story: |
    1 A {pet} eats {daily} {pet.2} of {pet.3} [a|each|every|per] day.
    1 A {age}-year-old {pet} is fed {daily} {pet.2} of {pet.3} daily.
    2 The {pet}'s keeper has {stock} {pet.2} of {pet.3}.
  ask: |
    eaten: How many {pet.2} will the {pet} eat in {days} days?
    left: How much {pet.3} will be left after {days} days?
    days: After how many days will only {left} {pet.2} remain?
    more: After {days} days, for how many more days will the {pet.3} last?
- topic: rates
  weight: 2
  pick:
    go: [hiked, biked, paddled, skied, walked]
  state: |
    s1 = 2..12
    t1 = 2..5
    s2 = 2..12
    t2 = 2..5
    d1 = s1 * t1
    d2 = s2 * t2
    total = d1 + d2
    gap = d1 - d2
    hours = t1 + t2
  story: |
    1 In the morning {A} {go} for {t1} hours at {s1} miles per hour.
    1 {A} {go} {d1} miles in {t1} hours before lunch.
    1 Before lunch {A} {go} {d1} miles at {s1} miles an hour.
    2 [After lunch|In the afternoon] {A.he} {go} at {s2} miles per hour for {t2} hours.
    2 In the afternoon {A.he} covered {d2} miles at a speed of {s2} miles per hour.
  ask: |
    total: How [far|many miles] did {A} go [in all|that day]?
    d1: How far did {A} go before lunch?
    d2: How many miles did {A} cover in the afternoon?
    gap: How much farther did {A} go before lunch than after?
    hours: How many hours was {A} on the move altogether?
- topic: rates
  pick:
    v: [trains, cars, boats, trucks, buses]
  state: |
    a = 12..70
    b = 12..70
    time = 2..7
    apart = (a + b) * time
  story: |
    1 Two {v} leave the same place at the same time and travel in opposite directions.
    1 Two {v} set off together, one heading east and the other west.
    2 One goes {a} km per hour and the other goes {b} km per hour.
    2 Their speeds are {a} and {b} kilometers per hour.
  ask: |
    apart: How far apart are they after {time} hours?
    time: After how many hours will they be {apart} km apart?
- topic: rates
  weight: 2
  pick:
    task: [wash/cars/car, frost/cakes/cake, assemble/chairs/chair, grade/essays/essay, iron/shirts/shirt, carve/pumpkins/pumpkin, tune/guitars/guitar]
  state: |
    each = 3..25
    done = 2..9
    rest = 2..12
    count = done + rest
    total = each * count
    togo = each * rest
    used = each * done
  shuffle: [[1, 2]]
  story: |
    1 It takes {A} {each} minutes to {task} [one|a|each] {task.3}.
    1 {A} can {task} a {task.3} in {each} minutes.
    2 {A} has {count} {task.2} to {task} today and has finished {done} of them.
    2 {A} has done {done} {task.2} so far, with {rest} still to go.
    2 {A} has to {task} {count} {task.2}.
  ask: |
    total: How [long|many minutes] does the whole job take from start to finish?
    togo: How [much longer|many more minutes] will it take {A} to finish [the rest|]?
    used: How many minutes has {A} worked so far?
- topic: rates
  pick:
    p: [bamboo shoot, sunflower, bean plant, vine, cornstalk]
    u: [inches, centimeters]
    per: [weeks/week, days/day, months/month]
  state: |
    start = 3..40
    rate = 2..9
    time = 2..12
    grown = rate * time
    tall = start + grown
  story: |
    1 A {p} is {start} {u} tall [now|today].
    2 The {p} grows {rate} {u} [each|every|per] {per.2}.
  ask: |
    tall: How tall will it be [in|after] {time} {per}?
    grown: How [much|many {u}] will it grow in {time} {per}?
    time: In how many {per} will it [be|reach] {tall} {u} tall?
- topic: rates
  weight: 2
  pick:
    out: [toys, bottles, bicycles, shoes, phones, crayons]
  state: |
    workers = 2..15
    rate = 2..20
    hours = 2..9
    hourly = workers * rate
    total = hourly * hours
    single = rate * hours
  story: |
    1 A [factory|workshop] has {workers} workers, and each makes {rate} {out} an hour.
    1 Each of the {workers} workers on a line can [finish|put together] {rate} {out} per hour.
    1 Together, {workers} equally fast workers produce {hourly} {out} every hour.
  ask: |
    total: How many {out} [are made in|can they all make in] {hours} hours?
    hourly: How many {out} do all the workers make in one hour?
    single: How many {out} does one worker make in {hours} hours?
    hours: How many hours will they need to fill an order for {total} {out}?
    rate: How many {out} does each worker make per hour?
- topic: rates
  pick:
    map: [map, trail guide, road atlas]
    u: [inches/inch/miles, centimeters/centimeter/kilometers]
  state: |
    scale = 4..60
    drawn = 2..14
    real = scale * drawn
    wide = 15..40
  story: |
    1 On a {map}, [one|each] {u.2} [stands for|represents] {scale} {u.3}.
    1 A {map} is {wide} {u} wide and has a scale of {scale} {u.3} to the {u.2}.
    2 Two towns are {drawn} {u} apart on the {map}.
    2 Two towns are really {real} {u.3} apart.
  ask: |
    real: What is the [actual|real] distance between the towns?
    drawn: How many {u} apart are they on the {map}?
- topic: rates
  weight: 2
  pick:
    deal: [books/reads/stickers/read, laps/swims/points/swim, cans/recycles/tokens/recycle, chores/does/stars/do, boxes/sells/tickets/sell]
  state: |
    every = 2..10
    prize = 2..8
    sets = 2..12
    count = every * sets
    won = prize * sets
    theirs = 5..60
  story: |
    1 For every {every} {deal} {A} {deal.2}, {A.he} [gets|earns] {prize} {deal.3}.
    1 {A} is given {prize} {deal.3} for every {every} {deal} {A.he} {deal.2}.
    2 {B} has {theirs} {deal.3}.
    2 -
  ask: |
    won: If {A} {deal.2} {count} {deal}, how many {deal.3} will {A.he} [get|earn]?
    count: How many {deal} must {A} {deal.4} to earn {won} {deal.3}?
- topic: rates
  pick:
    a: [snail/crawl/inches/minutes/minute, cheetah/run/meters/seconds/second, eagle/fly/miles/hours/hour, dolphin/swim/feet/seconds/second, elevator/rise/feet/seconds/second, glacier/move/meters/years/year]
  state: |
    speed = 2.5..28.5
    time = 2..12
    dist ~ speed * time
    t2 = 2..15
    d2 ~ speed * t2
  story: |
    1 A {a} can {a.2} {speed} {a.3} [per|in one] {a.5}.
    1 A {a} can {a.2} {dist} {a.3} in {time} {a.4}.
  ask: |
    speed: What is its speed in {a.3} per {a.5}?
    d2: [At this speed,|] how far can it {a.2} in {t2} {a.4}?
    t2: How many {a.4} would it take to {a.2} {d2} {a.3}?
- topic: rates
  weight: 2
  pick:
    x, y: [piano, violin, soccer, spelling, ballet, karate]
  state: |
    mx = 10..60
    my = 10..60
    days = 2..14
    tx = mx * days
    ty = my * days
    both = (mx + my) * days
    gap = (mx - my) * days
  story: |
    1 [Every|Each] day [I practice|we practice] {x} for {mx} minutes and {y} for {my} minutes.
    1 A daily plan has {my} minutes of {y} practice and {mx} minutes of {x} practice.
    1 {A} spends {mx} minutes a day on {x} and {my} minutes a day on {y}.
  ask: |
    both: How many minutes of practice is that [in all|altogether] in {days} days?
    tx: How many minutes are spent on {x} in {days} days?
    ty: Over {days} days, how much time goes to {y}?
    gap: In {days} days, how many more minutes are spent on {x} than on {y}?
    days: How many days does it take to reach {tx} minutes of {x}?
- topic: rates
  pick:
    ex: [jogging, swimming, rowing, dancing, cycling]
  state: |
    rate = 4..14
    mins = 10..60
    burned = rate * mins
    rate2 = 2..5
    mins2 = 10..60
    burned2 = rate2 * mins2
    total = burned + burned2
  shuffle: [[1, 2]]
  story: |
    1 {ex} burns {rate} calories a minute, while walking burns {rate2} a minute.
    2 {A} spent {mins} minutes {ex} and {mins2} minutes walking.
    2 {A} walked for {mins2} minutes and then burned {burned} calories {ex}.
  ask: |
    burned: How many calories did {A} burn {ex}?
    burned2: How many calories did {A}'s walk burn?
    total: How many calories did {A} burn in all?
    mins: How many minutes did {A} spend {ex}?
- topic: rates
  pick:
    thing: [candle/centimeters/tall/burns down, snowman/inches/tall/melts by, icicle/millimeters/long/shrinks by, puddle/millimeters/deep/dries up by]
  state: |
    rate = 2..6
    time = 2..9
    lost = rate * time
    now = 3..40
    start = now + lost
  story: |
    1 A {thing} is {start} {thing.2} {thing.3} at first.
    1 {A} is watching a {thing} for a science project.
    2 It {thing.4} {rate} {thing.2} [every|each] hour.
  ask: |
    now: How {thing.3} will it be after {time} hours?
    lost: How many {thing.2} does it lose in {time} hours?
    time: After how many hours will it be {now} {thing.2} {thing.3}?
    start: After {time} hours it is {now} {thing.2} {thing.3}. How {thing.3} was it at the start?
- topic: rates
  pick:
    crew: [road/pave/meters, fence/build/feet, tunnel/dig/meters, trail/clear/yards]
  state: |
    r1 = 10..60
    d1 = 2..9
    done = r1 * d1
    r2 = 10..80
    d2 = 2..9
    rest = r2 * d2
    length = done + rest
    days = d1 + d2
  story: |
    1 A crew has to {crew.2} a {crew} {length} {crew.3} long.
    2 For the first {d1} days they finish {r1} {crew.3} a day.
    2 In the first {d1} days {done} {crew.3} are completed.
    3 After that they do {r2} {crew.3} per day.
    3 The rest must be finished in {d2} days.
  ask: |
    rest: How many {crew.3} remain after those first days?
    d2: How many more days are needed to finish?
    r2: How many {crew.3} a day must they average for the rest of the job?
    days: How many days does the whole job take?
- topic: rates
  state: |
    ra = 20..70
    ta = 2..9
    na = ra * ta
    rb = 15..60
    tb = 2..9
    nb = rb * tb
    gap = ra - rb
  shuffle: [[1, 2]]
  story: |
    1 {A} [did|counted] {na} jumps with a rope in {ta} minutes.
    1 {A} can jump rope {ra} times a minute.
    2 {B} jumped rope {nb} times in {tb} minutes.
    2 It took {B} {tb} minutes to do {nb} jumps.
  ask: |
    gap: How many more jumps per minute did {A} do than {B}?
    ra: How many jumps per minute did {A} do?
    rb: What was {B}'s rate in jumps per minute?
- topic: rates
  pick:
    job: [paint a house/painters, harvest a field/farmhands, build a wall/bricklayers, clean a stadium/cleaners]
  state: |
    p1 = 2..12
    d1 = 2..18
    work = p1 * d1
    p2 = 2..12
    d2 = work / p2
  story: |
    1 It takes {p1} {job.2} {d1} days to {job}.
    1 {p1} {job.2} can {job} in {d1} days.
  ask: |
    d2: [At the same pace,|] how many days would it take {p2} {job.2}?
    p2: How many {job.2} are needed to do the job in {d2} days?
    work: How long would it take one of them working alone?
- topic: rates
  weight: 2
  pick:
    to: [work, school, the office, the gym]
  state: |
    way = 2..25
    daily = way * 2
    days = 2..22
    total = daily * days
    mins = 10..55
  story: |
    1 {A} lives {way} miles from {to} and [drives|bikes] there and back each day.
    1 Every day {A} makes the round trip to {to}, {way} miles each way.
    1 {A}'s daily round trip to {to} is {daily} miles.
    2 The ride home takes {mins} minutes.
    2 -
  ask: |
    total: How many miles does {A} travel in {days} days?
    daily: How far does {A} travel each day?
    way: How far is it one way?
    days: In how many days will {A} have traveled {total} miles?
- topic: rates
  pick:
    c: [paint/gallons/gallon/square feet, grass seed/bags/bag/square yards, varnish/cans/can/square meters]
  state: |
    covers = 20..350
    count = 2..9
    area = covers * count
    price = 6..35
    cost = count * price
  shuffle: [[1, 2]]
  story: |
    1 One {c.3} of {c} covers {covers} {c.4}.
    1 A {c.3} of {c} costs ${price} and is enough for {covers} {c.4}.
    2 {A} needs to cover {area} {c.4}.
    2 {A} [buys|uses] {count} {c.2} of {c}.
  ask: |
    count: How many {c.2} does {A} need?
    area: How many {c.4} can {A} cover?
    cost: How much will the {c} cost?
- topic: rates
  pick:
    e: [faucet/drips/times/drip, lighthouse/flashes/times/flash, wheel/turns/times/turn, frog/croaks/times/croak, metronome/ticks/times/tick]
    u: [seconds, minutes]
  state: |
    count = 2..15
    span = 2..15
    k = 2..12
    time = span * k
    total = count * k
  story: |
    1 A {e} {e.2} {count} times every {span} {u}.
    1 Every {span} {u}, a {e} {e.2} {count} times.
  ask: |
    total: How many times [does|will] it {e.4} in {time} {u}?
    time: How many {u} does it take to {e.4} {total} times?
- topic: rates
  pick:
    bird: [hens/hen/eggs/lays/lay, cows/cow/gallons of milk/gives/give, ducks/duck/eggs/lays/lay]
  state: |
    count = 3..20
    each = 2..9
    days = 2..14
    total = count * each * days
    sold = 5..total
    kept = total - sold
    goats = 2..15
  story: |
    1 A farm has {count} {bird}.
    1 On a farm there are {goats} goats and {count} {bird}.
    2 Each {bird.2} {bird.4} {each} {bird.3} a day.
  ask: |
    total: How many {bird.3} do the {bird} {bird.5} in {days} days?
    days: How many days will it take to get {total} {bird.3}?
    kept: After {days} days the farmer sells {sold} {bird.3}. How many are left?
