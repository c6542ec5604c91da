- topic: join
  pick:
    x: [sunflower, tomato plant, bean plant, bamboo shoot, sapling, cornstalk, vine]
    u: [inches, centimeters]
  state: |
    start = 4..60
    a = 3..20
    b = 2..15
    grew = a + b
    end = start + grew
    gap = a - b
  story: |
    1 {A}'s {x} [was {start} {u} tall|measured {start} {u}|stood {start} {u} high] at the end of April.
    1 {A} measured a {x} at the end of April.
    2 It [grew|shot up|gained] {a} {u} in May and {b} {u} in June.
    2 In May it grew {a} {u}. In June it grew [some more|again].
    2 Over the next two months it grew {grew} {u} [taller|].
    3 By the end of June it [was {end} {u} tall|had reached {end} {u}].
    3 -
  ask: |
    end: How tall was the {x} at the end of June?
    start: [How tall was it|What was its height] at the end of April?
    grew: How [much|many {u}] did the {x} grow in the two months?
    b: How many {u} did it grow in June?
    gap: How much more did it grow in May than in June?

- topic: join
  pick:
    x, y: [oak trees, maple trees, rose bushes, pine trees, walnut trees, lilac bushes, willows]
    where: [park, schoolyard, town square, orchard]
  state: |
    start = 3..90
    new = 2..60
    end = start + new
    other = 2..50
    all = end + other
  story: |
    1 The {where} [currently has|has] {start} {x} and {other} {y}.
    1 [{other} {y} and {start} {x}|{start} {x}] grow in the {where}.
    1 There are already some {x} in the {where}.
    2 [Gardeners|Volunteers|Workers] [will plant|are going to plant|plan to put in] {new} more {x} [tomorrow|this spring|].
    2 {new} new {x} will be planted next week.
    2 More {x} will be planted, so that there will be {end} {x}.
  ask: |
    end: How many {x} will the {where} have [after the planting|when the job is done|then]?
    new: How many {x} [will be planted|are going to be added]?
    start: There will then be {end} {x}. How many {x} are there [now|before the planting]?
    all: How many {x} and {y} will there be after the planting?

- topic: join
  pick:
    bank: [piggy bank, savings account, wallet, money jar, purse]
    job: [walking dogs, babysitting, raking leaves, washing cars, doing chores]
  state: |
    start = 5..200
    earn = 5..80
    gift = 2..50
    got = earn + gift
    end = start + got
    gap = earn - gift
  shuffle: [[2, 3]]
  story: |
    1 {A} had [${start}|{start} dollars|some money] in {A.his} {bank}.
    2 {A.he} [earned|made] [${earn}|{earn} dollars] {job} and put it in.
    2 {A.he} added the money {A.he} earned {job}.
    3 {A.his} grandfather gave {A.him} [${gift}|{gift} dollars] to add to it.
    3 {A.he} also put in a gift of ${gift} from {A.his} grandfather.
    4 Now the {bank} [holds|has] ${end}.
    4 -
  ask: |
    end: How much money [does {A} have|is in the {bank}] now?
    start: How much [money|] was in the {bank} [at first|before]?
    earn: How much did {A} earn {job}?
    got: How much money was added to the {bank} [in all|]?
    gap: How much more did {A} earn than {A.he} was given?

- topic: join
  pick:
    x, y: "@things"
  state: |
    start = 2..50
    gain = 2..40
    end = start + gain
    other = 2..30
  story: |
    1 You have {start} {x} [and {other} {y}|].
    1 [Suppose|Imagine] you have {start} {x}.
    1 You have some {x} [and {other} {y}|in your backpack].
    2 [Your friend gives you|You find|You buy|You win] {gain} more {x}.
    2 {A} [hands|gives] you {gain} {x}.
    2 You get some more {x}, and now you have {end} {x}.
  ask: |
    end: How many {x} [do you have now|will you have|do you have in all]?
    gain: How many {x} did you get?
    start: If you end up with {end} {x}, how many did you [start with|have before]?

- topic: join
  pick:
    x: "@things"
    kin, other: [sister, brother, mom, dad, cousin, grandma, friend]
  state: |
    start = 2..60
    a = 2..40
    b = 2..40
    got = a + b
    end = start + got
    gap = a - b
  story: |
    1 I [had|started with] {start} {x}.
    1 I had [some|a few] {x}.
    2 My {kin} gave me {a} [more|] and my {other} gave me {b}.
    2 I got {b} from my {other}. Then I got {a} from my {kin}.
    2 My {kin} gave me {a} {x}, and my {other} gave me some too.
    3 Now I have {end}.
    3 -
  ask: |
    end: How many {x} do I have [now|altogether]?
    got: How many {x} [was I given|did I receive] [in all|]?
    start: How many {x} did I have [before|at first]?
    b: How many did my {other} give me?
    gap: How many more {x} did I get from my {kin} than from my {other}?

- topic: join
  pick:
    town: [Millbrook, Fairview, Oak Ridge, Lakeside, Elmwood, Port Ellis]
  state: |
    start = 2000..90000
    came = 300..5000
    born = 100..900
    rise = came + born
    end = start + rise
  story: |
    1 [Ten years ago|At the last census], {town} had [a population of {start}|{start} residents].
    1 The town of {town} is growing.
    2 Since the last count, {came} people have moved in and {born} babies have been born. Nobody has left.
    2 The population has [increased|risen|grown|gone up] by {rise} since the last count.
    3 Today {end} people live there.
    3 -
  ask: |
    end: What is the population of {town} [now|today]?
    end: How many people live in {town} now?
    start: What was the population [at the last count|before the increase]?
    rise: By how [much|many people] has the population grown?

- topic: join
  pick:
    tank: [tank, barrel, bucket, trough, fish tank, tub, pot]
    u: [liters, gallons, quarts]
  state: |
    start = 1.5..40.5
    add = 0.5..20.5
    end ~ start + add
    room = 0.5..20.5
    cap ~ end + room
  story: |
    1 A {tank} [contains|has] {start} {u} of water.
    1 A {tank} that can hold {cap} {u} has {start} {u} of water in it.
    1 There is some water in a {tank}.
    2 {A} [pours in|adds] [another {add}|{add} more|{add}] {u}.
    2 After {A} adds more water, it contains {end} {u}.
  ask: |
    end: How [much water is|many {u} are] in the {tank} now?
    add: How much water did {A} [add|pour in]?
    start: If it now contains {end} {u}, how much was in it before?
    room: How many more {u} [will fit|are needed to fill it]?

- topic: join
  pick:
    game: [a video game, a quiz, a card game, darts, a board game, pinball]
  state: |
    a = 5..400
    b = 5..300
    c = 5..300
    two = a + b
    total = two + c
    gap = a - c
  story: |
    1 {A} [played|was playing] {game}.
    2 {A.he} [scored|got|earned] {a} points in the first round and {b} in the second.
    2 After two rounds {A.he} had {two} points.
    2 {A.he} scored {a} points in the first round. By the end of the second round {A.his} total was {two}.
    3 In the [third|last] round {A.he} [scored|added|picked up] {c} points.
    3 After the third and last round, {A.his} score was {total}.
  ask: |
    total: What was {A}'s [final|total] score?
    total: How many points did {A} have at the end?
    c: How many points did {A.he} score in the last round?
    b: How many points did {A.he} score in the second round?
    two: How many points did {A} have before the last round?
    gap: How many more points did {A} score in the first round than in the third?

- topic: join
  pick:
    x: [inches of snow, inches of rain, centimeters of snow, centimeters of rain]
    t, u: "@days"
  state: |
    a = 0.11..6.95
    b = 0.11..4.95
    total ~ a + b
    gap ~ a - b
  story: |
    1 [A storm passed over {A}'s town.|{A} keeps a weather journal.|The weather station sent out its report.]
    1 -
    2 {a} {x} fell on {t} and {b} {x} fell on {u}.
    2 The town got {b} {x} on {u}. On {t} it got {a}.
    2 A total of {total} {x} fell on {t} and {u}. {a} {x} fell on {t}.
    2 On {u}, {b} {x} fell. That was {gap} less than on {t}.
  ask: |
    total: How many {x} fell [in all|on the two days|altogether]?
    gap: How [much more|many more {x}] fell on {t} than on {u}?
    b: How many {x} fell on {u}?
    a: How many {x} fell on {t}?

- topic: join
  pick:
    x, y: [songs, photos, apps, videos, games, files, contacts, emails]
    dev: [phone, tablet, laptop, computer]
  state: |
    start = 10..300
    del = 2..start
    add = 2..90
    mid = start + add
    end = mid - del
    other = 2..80
  story: |
    1 {A} had {start} {x} [and {other} {y}|] on {A.his} {dev}.
    1 {A}'s {dev} had {other} {y} and some {x} on it.
    2 {A.he} [downloaded|added|saved] {add} [new|more] {x}.
    2 {A.he} added some new {x}.
    3 Then {A.he} [deleted|erased|removed] {del} {x} [to free up space|that {A.he} no longer wanted|].
    3 After deleting some of the {x}, {A.he} had {end} {x} left.
  ask: |
    end: How many {x} are on the {dev} now?
    del: How many {x} did {A} delete?
    mid: How many {x} did {A} have just before deleting any?
    add: If {end} {x} are on the {dev} now, how many did {A.he} add?
    start: {A} now has {end} {x}. How many did {A.he} have originally?

- topic: join
  pick:
    x: [bales of hay, sacks of grain, crates of corn, logs, bags of feed]
    barn: [barn, shed, loft, storehouse]
  state: |
    start = 10..95
    add = 5..80
    end = start + add
    other = 2..20
    gap = add - start
  story: |
    1 [This morning|Yesterday] the {barn} held {start} {x} [and {other} ladders|].
    1 A farmer had some {x} stored in the {barn}.
    2 {A} [hauled in|unloaded|brought in|stacked up] {add} more.
    2 {A} spent {other} hours bringing in more {x}.
    2 A truck delivered more {x}.
    3 [Now|Tonight] the {barn} holds {end} {x}.
    3 -
  ask: |
    add: How many {x} were [brought in|added|put in the {barn}]?
    end: How many {x} are in the {barn} now?
    start: How many {x} were already there?
    gap: How many more {x} were brought in than were there at first?

- topic: join
  pick:
    club: [chess club, choir, swim team, drama club, band, scout troop]
  state: |
    g = 5..40
    b = 5..40
    ng = 2..15
    nb = 2..15
    girls = g + ng
    boys = b + nb
    start = g + b
    new = ng + nb
    end = start + ng + nb
    gap = girls - boys
  story: |
    1 The {club} had [{g} girls and {b} boys|{b} boys and {g} girls] [last year|in the fall|].
    2 [This year|Then|In the spring] {ng} girls and {nb} boys [joined|signed up].
    2 {nb} more boys joined. So did {ng} girls.
    2 Some new members joined, and {ng} of them were girls.
  ask: |
    girls: How many girls are in the {club} now?
    boys: How many boys are in the {club} now?
    new: How many [new members|children] joined?
    start: How many members did the {club} have before anyone joined?
    end: How many members does it have now?
    gap: How many more girls than boys are there now?

- topic: join
  pick:
    baby: [puppy, kitten, calf, lamb, piglet, foal, panda cub]
    u: [pounds, kilograms]
  state: |
    start = 2..40
    gain = 2..30
    end = start + gain
    weeks = 2..20
  story: |
    1 A {baby} weighed {start} {u} [at its first checkup|when {A} first saw it].
    1 The vet weighed a {baby} at its first checkup.
    2 [Since then it has|Over the next {weeks} weeks it] [gained|put on] {gain} {u}.
    2 [{weeks} weeks later|Now] it weighs {end} {u}.
    2 It has since gained {gain} {u} and now weighs {end} {u}.
  ask: |
    end: [How much does it weigh|What is its weight] now?
    gain: How [much weight|many {u}] did the {baby} gain?
    gain: How much heavier is it now?
    start: How much did the {baby} weigh [at first|before]?

- topic: join
  pick:
    deg: [degrees, degrees Fahrenheit]
  state: |
    start = 20..70
    rise = 3..25
    noon = start + rise
    drop = 2..30
    end = noon - drop
  story: |
    1 At [dawn|sunrise] the temperature was {start} {deg}.
    1 {A} read the thermometer at dawn.
    2 By noon it had [risen|gone up|warmed up by|climbed] {rise} degrees.
    2 At noon it was {noon} degrees.
    3 [Then it|After noon the temperature] [fell|dropped|went down] {drop} degrees by nightfall.
    3 By nightfall it had cooled to {end} degrees.
    3 By nightfall it had dropped {drop} degrees from its noon high, to {end} degrees.
  ask: |
    noon: What was the temperature at noon?
    end: What was the temperature at nightfall?
    start: What was the temperature at dawn?
    rise: How much warmer was it at noon than at dawn?
    drop: How many degrees did it [fall|drop] between noon and nightfall?

- topic: join
  pick:
    x: [shells, pebbles, pieces of sea glass, sand dollars, feathers, pinecones, acorns]
  state: |
    a = 5..70
    b = 3..60
    c = 3..60
    total = a + b + c
    broke = 2..a
    good = total - broke
    ab = a + b
  story: |
    1 {A}, {B} and {C} went [for a walk|exploring] [on vacation|after lunch|].
    2 {A} found {a} {x}, {B} found {b}, and {C} found {c}.
    2 {C} picked up {c} {x}. {B} picked up {b} and {A} picked up {a}.
    2 Together they gathered {total} {x}. {A} gathered {a} and {B} gathered {b}.
    3 {broke} of the {x} were [damaged|broken].
    3 -
  ask: |
    total: How many {x} did they find [together|in all]?
    c: How many {x} did {C} find?
    ab: How many {x} did {A} and {B} find?
    good: How many of the {x} were [undamaged|in good shape]?

- topic: join
  pick:
    car: [car, truck, van, taxi, motorcycle]
    u: [miles, kilometers]
  state: |
    start = 1200..80000
    a = 40..600
    b = 40..500
    trip = a + b
    end = start + trip
  story: |
    1 Before a trip, the odometer of {A}'s {car} [read|showed] {start} {u}.
    1 {A} took a two-day trip by {car}.
    2 {A.he} drove {a} {u} the first day and {b} {u} the second day.
    2 {A.he} drove {a} {u} the first day and finished the trip the next day.
    2 The trip was {trip} {u} long.
    3 Afterward the odometer showed {end} {u}.
    3 -
  ask: |
    end: What did the odometer [read|show] after the trip?
    trip: How far did {A} drive [in all|on the trip]?
    b: How far did {A.he} drive on the second day?
    start: What was the odometer reading before the trip?

- topic: join
  pick:
    x: [cans, bottles, box tops, coats, toys, books, blankets]
  state: |
    a = 20..400
    b = 20..400
    have = a + b
    need = 10..300
    goal = have + need
    gap = b - a
  shuffle: [[1, 2]]
  story: |
    1 [Our school|The student council|A charity] [hopes|wants|has set out] to collect {goal} {x}.
    1 The goal of the drive is {goal} {x}.
    2 The third grade [brought in|donated] {a} {x} and the fourth grade [brought in|donated] {b}.
    2 Fourth graders have given {b} {x}. Third graders have given {a}.
    2 {have} {x} have been collected so far.
  ask: |
    need: How many more {x} [are needed|must be collected] [to meet the goal|]?
    need: How far short of the goal is the collection?
    have: How many {x} have the two grades collected?
    gap: How many more {x} came from the fourth grade than from the third?

- topic: join
  pick:
    x: [chain, scarf, rope, fence, paper chain, wall, path]
    u: [feet, inches, meters]
  state: |
    start = 5..80
    add = 2..40
    end = start + add
    wide = 2..4
  story: |
    1 A {x} was {start} {u} long [and took {wide} days to make|].
    1 {A} thought a {x} was too short.
    2 {A} [made it {add} {u} longer|extended it by {add} {u}|added {add} {u} to it|lengthened it by {add} {u}].
    2 {A} [extended|lengthened] it to {end} {u}.
    2 After {A} added {add} {u}, it measured {end} {u}.
  ask: |
    end: How long is the {x} now?
    add: [How many {u} were added|By how much was it lengthened|How much longer is it now]?
    start: [How long was it before|What was its original length]?

- topic: join
  pick:
    shop: [diner, cafe, barbershop, bakery, food truck]
  state: |
    start = 8..50
    out = 2..start
    mid = start - out
    new = 2..40
    end = mid + new
    seen = start + new
  story: |
    1 [At noon a|A] {shop} had {start} customers [waiting|].
    1 A {shop} had some customers at noon.
    2 [{out} of them|Some of them] [left|paid and left|went home].
    2 After some left, {mid} customers were still there.
    3 Then {new} new customers [came|arrived|walked up].
    3 Then more arrived, and there were {end} customers.
  ask: |
    end: How many customers [are there|does the {shop} have] now?
    out: How many customers left?
    new: How many new customers came?
    seen: How many customers did the {shop} have in all, counting those who left?
    start: If there are {end} customers now, how many were there at noon?

- topic: join
  pick:
    ing, other: "@ingredients"
  state: |
    a = 1/2, 1/4, 3/4, 1/8, 3/8, 5/8
    b = 1/2, 1/4, 1/8, 3/8
    c = 1/3, 2/3, 1/2
    total ~ a + b
    gap ~ a - b
  story: |
    1 {A} [put|stirred|measured] {a} cup of {ing} into a bowl.
    1 {A} mixed {a} cup of {ing} with {c} cup of {other}.
    2 [Then|Later] {A.he} added [another {b} cup|{b} cup more] of {ing}.
  ask: |
    total: How much {ing} [did {A} use|is in the bowl] [in all|altogether]?
    gap: How much more {ing} did {A.he} put in the first time than the second?

- topic: join
  pick:
    x: [visitors, fans, shoppers, guests, skaters]
  state: |
    a = 100..4000
    b = 100..4000
    c = 100..3000
    day = a + b
    total = day + c
    late = b + c
    gap = a - c
  story: |
    1 [{a} {x} came|A gate counter recorded {a} {x}] in the morning.
    1 On opening day, a new center welcomed {a} {x} in the morning.
    2 [Another {b}|{b} more|{b} {x}] came in the afternoon.
    2 More came in the afternoon.
    3 In the evening {c} {x} [came|arrived].
    3 After {c} came in the evening, the count for the day stood at {total}.
  ask: |
    total: How many {x} came [that day|in all|during the whole day]?
    day: How many {x} came before the evening?
    late: How many {x} came in the afternoon and evening?
    b: How many came in the afternoon?
    gap: How many more {x} came in the morning than in the evening?

- topic: join
  pick:
    k: [ducks/on the pond/landed/flew off, birds/on a wire/landed/flew away, frogs/on a log/hopped on/jumped off, bees/in the hive/flew in/flew out, seals/on a rock/climbed up/slid off, ants/on a leaf/crawled on/crawled away, monkeys/in a tree/climbed up/swung away, cars/in the lot/drove in/drove away, boats/in the harbor/sailed in/sailed away, planes/at the airport/landed/took off]
  weight: 3
  state: |
    start = 6..60
    out = 2..start
    came = 2..40
    mid = start - out
    end = mid + came
    gap = out - came
  story: |
    1 [There were {start} {k}|{start} {k} were|Some {k} were] {k.2}.
    2 [{out}|{out} of them|{out} {k}|Some] {k.4}.
    3 [Then|Later|Soon] {came} [more|other] {k} {k.3}.
    3 Then some others {k.3}.
    4 Now there are {end} {k} {k.2}.
    4 -
  ask: |
    end: How many {k} are {k.2} now?
    out: How many {k} {k.4}?
    came: How many {k} {k.3}?
    start: How many {k} were {k.2} [at first|to start with]?
    mid: How many of the original {k} [stayed|remained]?
    gap: How many more {k} {k.4} than {k.3}?

- topic: join
  pick:
    act: [practiced piano, did homework, rode a bike, read a comic, played outside, painted]
  state: |
    a = 10..60
    b = 5..55
    total = a + b
    other = 5..50
    gap = a - b
  story: |
    1 {A} {act} for {a} minutes before dinner.
    1 Before dinner {A} watched TV for {other} minutes and {act} for {a} minutes.
    2 After dinner {A.he} {act} for [another {b}|{b} more|{b}] minutes.
    2 {A.he} did some more after dinner, for a total of {total} minutes.
  ask: |
    total: What is the total time that {A} {act}?
    b: Find the number of minutes {A} {act} after dinner.
    gap: How many minutes longer was it that {A} {act} before dinner than after dinner?

- topic: join
  pick:
    x, y: [books, magazines, DVDs, puzzles, comics, atlases]
  state: |
    start = 100..900
    out = 10..90
    back = 2..out
    still = out - back
    end = start - still
    other = 20..200
  story: |
    1 A library had {start} {x} [and {other} {y}|] on its shelves.
    2 On Monday {out} {x} were [checked out|borrowed].
    2 Readers borrowed [{out}|some] of the {x}.
    3 By Friday {back} of those had been [returned|brought back].
    3 Some were returned on Friday, and then there were {end} {x} on the shelves.
  ask: |
    end: How many {x} are on the shelves now?
    still: How many {x} [are still out|have not been returned]?
    back: How many {x} were returned?
    out: If {end} {x} are on the shelves now, how many were borrowed?
