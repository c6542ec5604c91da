- topic: compare
  weight: 3
  pick:
    x: [peaches, plums, eggs, balls, shells, blocks, oranges]
    box: [basket, box, bag, bucket, crate]
    p, q, r: "@colors"
  state: |
    b = 5..70
    gap = 2..30
    a = b + gap
    g2 = 2..25
    c = a + g2
    ab = a + b
    bc = b + c
  shuffle: [[1, 2, 3]]
  story: |
    1 The {p} {box} [holds|has|contains] {a} {x}.
    1 There are {b} {x} in the {q} {box}.
    1 {c} {x} are in the {r} {box}.
    2 The {p} {box} has {gap} more {x} than the {q} {box}.
    2 There are {gap} fewer {x} in the {q} {box} than in the {p} one.
    3 The {r} {box} has {g2} more {x} than the {p} {box}.
    3 The {p} {box} holds {g2} fewer {x} than the {r} one.
    3 -
  ask: |
    a: How many {x} are in the {p} {box}?
    b: How many {x} does the {q} {box} hold?
    c: How many {x} are in the {r} {box}?
    ab: How many {x} are in the {p} {box} and the {q} {box} together?

- topic: compare
  weight: 3
  pick:
    x, y: "@things"
  state: |
    ax = 5..70
    ay = 5..70
    bx = 2..ax
    by = 2..70
    gx = ax - bx
    gy = by - ay
    xs = ax + bx
    ys = ay + by
    mine = ax + ay
    own = ax - ay
  story: |
    1 {A} has {ax} {x} and {ay} {y}. {B} has {bx} {x} and {by} {y}.
    1 {B} has {by} {y} and {bx} {x}. {A} has {ax} {x} and {ay} {y}.
    1 {A} has {ax} {x} and {ay} {y}. {B} has {gx} fewer {x} and {gy} more {y} than {A}.
    1 {B} has {bx} {x} and {by} {y}. {A} has {gx} more {x} but {gy} fewer {y} than {B}.
    1 {A} has {ay} {y} and {ax} {x}, while {B} has {bx} {x}.
  ask: |
    gx: How many more {x} does {A} have than {B}?
    gy: How many fewer {y} does {A} have than {B}?
    xs: How many {x} do they have [together|in all]?
    ys: How many {y} do {A} and {B} have altogether?
    mine: How many {x} and {y} does {A} have?
    own: How many more {x} than {y} does {A} have?
    bx: How many {x} does {B} have?
    by: How many {y} does {B} have?
    ax: How many {x} does {A} have?
    ay: How many {y} does {A} have?

- topic: compare
  weight: 3
  pick:
    p, q: [letters, postcards, parcels, magazines, catalogs]
    t, u: "@days"
  state: |
    pa = 10..90
    pb = 5..80
    qa = 5..80
    qb = 5..80
    ps = pa + pb
    qs = qa + qb
    day = pa + qa
    gp = pa - pb
    gd = qb - pb
    gap = ps - qs
  story: |
    1 On {t} a mail carrier delivered [{pa} {p} and {qa} {q}|{qa} {q} and {pa} {p}].
    2 On {u} the carrier delivered [{pb} {p} and {qb} {q}|{qb} {q} and {pb} {p}].
    2 On {u} there were {pb} {p} and some {q} to deliver.
  ask: |
    ps: How many {p} were delivered [in all|on the two days]?
    qs: What was the total number of {q} delivered?
    day: How many items were delivered on {t}?
    gp: How many more {p} were delivered on {t} than on {u}?
    gd: How many more {q} than {p} were delivered on {u}?
    gap: Over both days, how many more {p} than {q} were delivered?

- topic: compare
  weight: 2
  pick:
    p, q: [push-ups, sit-ups, squats, jumping jacks, lunges]
  state: |
    b = 5..60
    gap = 2..30
    a = b + gap
    aq = 10..70
    gq = 2..25
    bq = aq + gq
    both = a + b
  story: |
    1 [In gym class|At practice], {A} did {a} {p} and {aq} {q}. {B} did {gap} fewer {p} but {gq} more {q} than {A}.
    1 {B} did {b} {p} and {bq} {q}. {A} did {gap} more {p} than {B}.
    1 {A} did {gap} more {p} and {gq} fewer {q} than {B}. {A} did {a} {p} and {aq} {q}.
    1 {A} did {a} {p} and {aq} {q}. {B} managed {b} {p}.
  ask: |
    a: How many {p} did {A} do?
    b: How many {p} did {B} do?
    bq: How many {q} did {B} do?
    gap: How many more {p} did {A} do than {B}?
    both: How many {p} did they do in all?

- topic: compare
  weight: 2
  pick:
    x: "@things"
  state: |
    b0 = 3..50
    add = 2..30
    b1 = b0 + add
    gap = 2..30
    a = b1 + gap
    gap0 = a - b0
  story: |
    1 {A} has {a} {x}. {B} had {b0} and then [bought|found|won] {add} more.
    1 {B} had {b0} {x} and got {add} more. Even so, {B} has {gap} fewer than {A}.
    1 After getting {add} more {x}, {B} has {gap} fewer than {A}. {A} has {a}.
    1 {A} has {a} {x} and {B} had {b0}. {B} got some more, but {A} still has {gap} more than {B}.
  ask: |
    gap: How many more {x} does {A} have than {B} now?
    a: How many {x} does {A} have?
    b0: How many {x} did {B} have at first?
    b1: How many {x} does {B} have now?
    add: How many {x} did {B} get?

- topic: compare
  weight: 2
  pick:
    k: [planned to read/read/pages, hoped to sell/sold/tickets, expected to pick/picked/baskets of apples, set out to swim/swam/laps, aimed to collect/collected/cans]
  state: |
    plan = 10..200
    extra = 2..60
    real = plan + extra
    days = 2..9
  story: |
    1 {A} {k} {plan} {k.3} [in {days} days|].
    1 {A} {k} a certain number of {k.3}.
    2 {A.he} [actually|] {k.2} {real}.
    2 {A.he} [beat|went over|passed] that goal by {extra}.
    2 {A.he} {k.2} {real}, which was {extra} more than planned.
  ask: |
    extra: By how many {k.3} did {A} [beat|exceed] the goal?
    extra: How many extra {k.3} was that?
    real: Find the number of {k.3} {A} actually {k.2}.
    plan: How many {k.3} was {A}'s goal?

- topic: compare
  weight: 2
  pick:
    k: [harvested/harvest/pumpkins, sold/sell/cars, built/build/houses, adopted out/adopt out/kittens, enrolled/enroll/members]
  state: |
    old = 20..900
    up = 5..200
    new = old + up
    both = old + new
  story: |
    1 Last year {A}'s team {k} {old} {k.3}. This year it {k} [{new}|{up} more than last year].
    1 This year {A}'s team {k} {new} {k.3}, [{up} more than last year|up {up} from last year|an increase of {up} over last year|compared with {old} last year].
    1 {A}'s team {k} {up} fewer {k.3} last year than this year. [Last year it {k} {old}|This year it {k} {new}].
  ask: |
    old: How many {k.3} did the team {k.2} last year?
    new: How many {k.3} did the team {k.2} this year?
    up: [What was the increase|How many more did it {k.2} this year than last year]?
    both: How many {k.3} did it {k.2} in the two years?

- topic: compare
  pick:
    x, y: [pitcher, kettle, jug, watering can, pail, vase]
  state: |
    b = 100..1500
    gap = 25..900
    a = b + gap
    both = a + b
  story: |
    1 A {x} holds {a} milliliters. A {y} holds [{b} milliliters|{gap} milliliters less].
    1 A {y} holds {b} mL of water, [and a {x} holds {gap} mL more|which is {gap} mL less than a {x} holds].
    1 A {x} holds {gap} mL more than a {y}. The {x} holds {a} mL.
  ask: |
    a: How much does the {x} hold?
    b: What is the capacity of the {y}?
    gap: How much more does the {x} hold than the {y}?
    both: How much do they hold together?

- topic: compare
  weight: 2
  pick:
    x, y, z: [rent, food, clothes, books, travel, gifts]
  state: |
    b = 20..400
    gap = 5..200
    a = b + gap
    c = 10..300
    ab = a + b
    total = ab + c
  shuffle: [[1, 2]]
  story: |
    1 {A} spent ${a} on {x} and ${b} on {y}.
    1 {A} spent ${b} on {y}, and ${gap} more than that on {x}.
    1 {A} spent ${gap} less on {y} than on {x}. {A.he} spent ${a} on {x}.
    1 {A} spent ${gap} more on {x} than on {y}. The bill for {x} was ${a}.
    2 {A} paid ${c} for {z}.
  ask: |
    a: How much did {A} spend on {x}?
    b: How much did {A} spend on {y}?
    gap: How much [more did {A} spend on {x} than on {y}|less did {A} spend on {y} than on {x}]?
    ab: How much did {A} spend on {x} and {y}?
    total: How much did {A} spend in all?

- topic: compare
  state: |
    ahead = 2..15
    behind = 2..15
    gap = ahead + behind
    b = 20..60
    a = b + ahead
    c = b - behind
  story: |
    1 It takes {B} {b} minutes to get to school.
    1 {A} needs {a} minutes to get to school.
    2 [{A} takes {ahead} minutes longer than {B}|{B} takes {ahead} minutes less than {A}].
    3 [{C} makes the trip in {behind} minutes less than {B}|{B} needs {behind} more minutes than {C}].
  ask: |
    a: How long does it take {A} to get to school?
    b: How many minutes does {B} take?
    c: How long does {C}'s trip take?
    gap: How much longer does {A} take than {C}?

- topic: compare
  weight: 2
  pick:
    k: [birds/flew in/on the roof, children/came over/on the swings, ducks/swam up/by the dock, guests/arrived/on the porch, bees/buzzed over/on the clover]
  state: |
    start = 2..40
    gap = 2..30
    came = start + gap
    end = start + came
    other = 2..20
  story: |
    1 {start} {k} were {k.3}. [{other} cats were watching them.|]
    2 Then {came} more {k} {k.2}.
    2 More {k} {k.2}, and then there were {end}.
  ask: |
    gap: How many more {k} {k.2} than were there at first?
    end: How many {k} are {k.3} now?
    came: How many {k} {k.2}?

- topic: compare
  pick:
    x, y: [Mount Alder, Eagle Peak, Mount Ross, Bald Mountain, Pine Summit]
    u: [feet, meters]
  state: |
    b = 1200..6000
    gap = 100..2500
    a = b + gap
  story: |
    1 {x} [is {a} {u} high|rises {a} {u} above sea level]. {y} is [{b} {u} high|{gap} {u} lower].
    1 The top of {y} is at {b} {u}. [{x} is {gap} {u} higher|That is {gap} {u} below the top of {x}].
  ask: |
    a: How high is {x}?
    b: What is the height of {y}?
    gap: [What is the difference in their heights|How much higher is {x} than {y}]?
