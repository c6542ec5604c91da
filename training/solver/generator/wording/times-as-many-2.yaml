- topic: times as many
  weight: 3
  pick:
    r: [father, mother, uncle, aunt, grandfather, grandmother, teacher, coach]
  state: |
    small = 6..13
    k = 3..7
    big = small * k
    gap = big - small
    total = big + small
    y = 2..9
    later = big + y
  shuffle: [[1, 2]]
  story: |
    1 {A} is {small} years old.
    1 {A}'s {r} is {big} [years old|].
    2 {A}'s {r} is {k} times as old as {A} [is|].
    2 The age of {A}'s {r} is {k} times {A}'s age.
  ask: |
    big: How old is {A}'s {r}?
    small: How old is {A}?
    gap: How many years older than {A} is the {r}?
    total: What is the sum of their ages?
    later: How old will the {r} be in {y} years?

- topic: times as many
  weight: 3
  pick:
    p: [jacket/cap, bicycle/helmet, desk/lamp, tent/flashlight, dinner/sandwich, guitar/songbook, printer/mouse, sofa/rug]
  state: |
    small = 3..40
    k = 2..9
    big = small * k
    total = small + big
    gap = big - small
  story: |
    1 A {p.2} costs {small} dollars. A {p} costs {k} times as much.
    1 A {p} costs {big} dollars, [which is|or] {k} times [as much as|the price of] a {p.2}.
    1 {A} paid {k} times as much for a {p} as for a {p.2}. The {p.2} was {small} dollars.
    1 {A} paid {k} times as much for a {p} as for a {p.2}. The {p} was {big} dollars.
    1 A {p} is {big} dollars and a {p.2} is {small} dollars.
  ask: |
    big: How much does the {p} cost?
    small: What is the price of the {p.2}?
    total: How much do the two cost together?
    gap: How much more does the {p} cost than the {p.2}?
    k: How many times as much as the {p.2} does the {p} cost?

- topic: times as many
  weight: 3
  pick:
    x: "@things"
    m: [twice/half, two times/half]
  state: |
    small = 2..50
    big = small * 2
    total = small + big
    junk = 2..50
  shuffle: [[1, 2, 3]]
  story: |
    1 {A} [has|collected] {small} {x}.
    1 {B} [has|collected] {big} {x}.
    2 {B} has {m} as many {x} as {A}.
    2 {A} has [only|] half as many {x} as {B}.
    2 {B} has double the number of {x} that {A} has.
    3 -
    3 {C} has {junk} {x}.
  ask: |
    big: How many {x} does {B} have?
    small: How many {x} does {A} have?
    total: How many {x} do {A} and {B} have [together|in all]?

- topic: times as many
  weight: 2
  pick:
    x: [visitors, customers, members, subscribers, runners]
  state: |
    small = 5..90
    big = small * 3
    total = small + big
    gap = big - small
  story: |
    1 Last year a club had {small} {x}. This year the number [tripled|is triple that].
    1 The number of {x} at a club tripled from last year to {big} this year.
    1 A club has {big} {x} this year, three times as many as last year.
    1 A club had {small} {x} last year and has three times as many this year.
  ask: |
    big: How many {x} are there this year?
    small: How many {x} were there last year?
    gap: By how many did the number of {x} grow?

- topic: times as many
  weight: 3
  pick:
    p: [girls/boys/in the choir, adults/children/at the concert, cows/horses/on the ranch, pines/oaks/in the forest, cars/trucks/in the lot, ducks/swans/on the lake, fiction books/poetry books/on the shelf, red beads/white beads/in the jar, students/teachers/on the trip]
  state: |
    small = 2..30
    k = 2..9
    big = small * k
    total = small + big
    gap = big - small
  story: |
    1 There are {small} {p.2} {p.3} and {k} times as many {p}.
    1 There are {k} times as many {p} as {p.2} {p.3}. There are {big} {p}.
    1 There are {k} times as many {p} as {p.2} {p.3}. There are {small} {p.2}.
    1 The {big} {p} {p.3} are {k} times as many as the {p.2}.
    1 There are {big} {p} and {small} {p.2} {p.3}.
    1 There are {total} {p} and {p.2} {p.3}, and {small} of them are {p.2}.
  ask: |
    big: How many {p} are [there|{p.3}]?
    small: How many {p.2} are [there|{p.3}]?
    total: How many {p} and {p.2} are there in all?
    gap: How many more {p} than {p.2} are there?
    k: How many times as many {p} as {p.2} are there?

- topic: times as many
  weight: 2
  pick:
    x: "@things"
  state: |
    a = 2..12
    k = 2..5
    m = 2..6
    b = a * k
    c = b * m
  shuffle: [[1, 2, 3]]
  story: |
    1 {A} has {a} {x}.
    1 {B} has {b} {x}.
    1 {C} has {c} {x}.
    2 {B} has {k} times as many {x} as {A}.
    3 {C} has {m} times as many {x} as {B}.
  ask: |
    a: How many {x} does {A} have?
    b: How many {x} does {B} have?
    c: How many {x} does {C} have?

- topic: times as many
  weight: 2
  pick:
    x: "@things"
    gone: [gave away, lost, sold, used]
  state: |
    a = 3..25
    k = 2..8
    b = a * k
    out = 2..b
    left = b - out
  story: |
    1 {A} had {a} {x}, and {B} had {k} times as many.
    1 {B} had {k} times as many {x} as {A}.
    2 Then {B} {gone} {out} {x}.
    2 After {B} {gone} {out} {x}, {B} had {left}.
  ask: |
    left: How many {x} does {B} have now?
    b: How many {x} did {B} have at first?
    a: How many {x} did {A} have?

- topic: times as many
  weight: 2
  pick:
    x, y: [red, green, yellow, blue, purple]
    t: [balloons, marbles, flags, buttons, beads]
  state: |
    a = 2..20
    b = 2..20
    sum = a + b
    k = 2..6
    big = sum * k
    only = a * k
  story: |
    1 {A} has {a} {x} {t} and {b} {y} {t}.
    2 {B} has {k} times as many {t} as {A}.
    2 {B} has {big} {t}.
  ask: |
    big: How many {t} does {B} have?
    sum: How many {t} does {A} have?
    k: How many times as many {t} does {B} have as {A}?

- topic: times as many
  weight: 2
  pick:
    v: [ran/run/miles/far, cycled/cycle/kilometers/far, swam/swim/meters/far, practiced/practice/minutes/long, slept/sleep/hours/long, jumped/jump/inches/high, drove/drive/miles/far]
  state: |
    small = 2..20
    k = 2..6
    big = small * k
    gap = big - small
    total = big + small
  story: |
    1 {A} {v} {small} {v.3}. {B} {v} {k} times as {v.4} [as {A}|].
    1 {B} {v} {big} {v.3}. That is {k} times as {v.4} as {A} {v}.
    1 {B} {v} {k} times as {v.4} as {A}, who {v} {small} {v.3}.
    1 {B}, who {v} {big} {v.3}, {v} {k} times as {v.4} as {A}.
    1 {A} {v} {small} {v.3} while {B} {v} {big} {v.3}.
  ask: |
    big: How [{v.4}|many {v.3}] did {B} {v.2}?
    small: How [{v.4}|many {v.3}] did {A} {v.2}?
    k: How many times as {v.4} as {A} did {B} {v.2}?
    gap: How many more {v.3} did {B} {v.2} than {A}?

- topic: times as many
  weight: 2
  state: |
    a = 2..30
    k = 2..12
    b = a * k
    d = 2..30
    c = b + d
  story: |
    1 [I am thinking of|{A} picks] a number. Multiplying it by {k} gives {b}.
    1 {k} times a number is {b}.
    1 {d} more than {k} times a number is {c}.
    1 When a number is multiplied by {k} and {d} is added, the result is {c}.
    1 {b} is {k} times as large as a certain number.
  ask: |
    a: Find the number.
    a: What is the number?

- topic: times as many
  weight: 2
  pick:
    x: [pages, laps, tickets, cans, points]
  state: |
    small = 3..25
    k = 3..6
    d = 2..15
    big = small * k + d
  shuffle: [[1, 2]]
  story: |
    1 The blue team's total is {small} {x}.
    1 The red team's total is {big} {x}.
    2 The red team has {d} more than {k} times as many {x} as the blue team.
  ask: |
    big: How many {x} does the red team have?
    small: How many {x} does the blue team have?

- topic: times as many
  weight: 2
  pick:
    x: "@foods"
  state: |
    small = 5..40
    d = 2..9
    big = small * 2 - d
  shuffle: [[1, 2]]
  story: |
    1 A stall sold {small} {x} on Friday.
    1 A stall sold {big} {x} on Saturday.
    2 Saturday's sales were {d} [fewer|less] than twice Friday's.
  ask: |
    big: How many {x} were sold on Saturday?
    small: How many {x} were sold on Friday?

- topic: times as many
  weight: 2
  pick:
    x: "@things"
  state: |
    small = 2..20
    k = 2..8
    total = small * (k + 1)
  story: |
    1 {A} and {B} have {total} {x} [together|between them|in all].
    2 {B} has {k} times as many as {A}.
  ask: |
    small: How many {x} does {A} have?

- topic: times as many
  weight: 2
  pick:
    i: "@ingredients"
    u: [cups, spoonfuls, ounces, scoops]
  state: |
    small = 2..9
    k = 2..8
    big = small * k
    has = 2..big
    buy = big - has
  story: |
    1 A recipe calls for {small} {u} of {i}.
    1 One batch takes {small} {u} of {i}.
    2 {A} is making {k} times [the recipe|as much].
    2 {A} is making {k} batches.
    2 {A} scales it up and needs {big} {u}.
    3 -
    3 {A.he} has only {has} {u}.
  ask: |
    big: How many {u} of {i} does {A} need [in all|]?
    buy: How many more {u} of {i} does {A} need?
    k: How many batches is {A} making?

- topic: times as many
  weight: 4
  pick:
    x, y: "@things"
    v: [has/does/have, collected/did/collect, bought/did/buy, sold/did/sell, made/did/make, found/did/find]
  state: |
    small = 2..20
    k = 2..9
    big = small * k
    gap = big - small
    total = big + small
    junk = 2..50
  story: |
    1 {A} {v} {small} {x}[,|] and {B} {v} {big} [{x}|].
    1 {B} {v} {big} {x}. {A} {v} [only|] {small}.
    1 {A} {v} {small} {x}. {B} {v} {gap} more than {A}.
    1 {A} and {B} together {v} {total} {x}. {A} {v} {small} of them.
    2 -
    2 {C} {v} {junk} {x}.
    2 {B} also {v} {junk} {y}.
  ask: |
    k: How many times as many {x} {v.2} {B} {v.3} as {A}?
    k: {B} {v} how many times as many {x} as {A}?
    k: How many times {A}'s number of {x} is {B}'s number?
    k: How many times more {x} {v.2} {B} {v.3} than {A}?
    gap: How many more {x} {v.2} {B} {v.3} than {A}?

- topic: times as many
  weight: 2
  pick:
    r: [father, mother, uncle, aunt, grandmother, neighbor]
  state: |
    small = 6..13
    k = 3..7
    big = small * k
    gap = big - small
  shuffle: [[1, 2]]
  story: |
    1 {A} is {small} years old.
    2 {A}'s {r} is {big} [years old|].
    2 {A}'s {r} is {gap} years older than {A}.
  ask: |
    k: How many times as old as {A} is the {r}?
    k: The {r}'s age is how many times {A}'s age?

- topic: times as many
  weight: 2
  pick:
    x: "@things"
    f: [a third/three, one third/three]
  state: |
    small = 2..30
    big = small * 3
    total = small + big
  shuffle: [[1, 2]]
  story: |
    1 {A} has {small} {x}.
    1 {B} has {big} {x}.
    2 {A} has {f} as many {x} as {B}.
    2 {B} has [{f.2} times as many {x} as {A}|triple the number of {x} that {A} has].
  ask: |
    small: How many {x} does {A} have?
    big: How many {x} does {B} have?
    total: How many {x} do they have in all?

- topic: times as many
  weight: 3
  pick:
    x: "@things"
  state: |
    a = 2..20
    d = 2..15
    b = a + d
    k = 2..7
    c = b * k
  shuffle: [[1, 2, 3]]
  story: |
    1 {A} has {a} {x}.
    1 {B} has {b} {x}.
    1 {C} has {c} {x}.
    2 {B} has {d} more {x} than {A}.
    2 {A} has {d} fewer {x} than {B}.
    3 {C} has {k} times as many {x} as {B}.
  ask: |
    a: How many {x} does {A} have?
    b: How many {x} does {B} have?
    c: How many {x} does {C} have?

- topic: times as many
  weight: 2
  pick:
    c: [bucket/jug/liters, tank/barrel/gallons, stadium/gym/people, bookcase/crate/books, ferry/rowboat/passengers]
  state: |
    small = 3..40
    k = 2..12
    big = small * k
    total = small + big
  story: |
    1 A {c.2} holds {small} {c.3}. A {c} holds {k} times as many.
    1 A {c} holds {big} {c.3}, {k} times what a {c.2} holds.
    1 A {c} can hold {big} {c.3} and a {c.2} can hold {small}.
    1 The capacity of a {c} is {k} times that of a {c.2}, which holds {small} {c.3}.
  ask: |
    big: How many {c.3} does the {c} hold?
    small: How many {c.3} does the {c.2} hold?
    k: How many times as many {c.3} does the {c} hold?
    total: How many {c.3} can the two hold together?
