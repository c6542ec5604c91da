- topic: times as many
  weight: 6
  pick:
    x, y: "@things"
    v: [has/have, owns/own, collected/collect, bought/buy, found/find, made/make, sold/sell, won/win]
  state: |
    small = 2..30
    k = 2..9
    big = small * k
    total = small + big
    gap = big - small
    junk = 2..60
  shuffle: [[1, 2, 3]]
  story: |
    1 {A} has {small} {x}.
    1 {B} has {big} {x}.
    1 {A} has {small} {x} and {junk} {y}.
    1 {B} has {junk} {y} and {big} {x}.
    1 There are {small} {x} in {A}'s collection.
    2 {B} has {k} times as many {x} as {A} [has|does|].
    2 {B} has {k} times the number of {x} that {A} has.
    2 The number of {x} {B} has is {k} times the number {A} has.
    2 For every {x.2} {A} has, {B} has {k}.
    2 {B} has {k} times more {x} than {A}.
    3 -
    3 -
    3 {C} has {junk} {x}.
  ask: |
    big: How many {x} does {B} [have|own]?
    big: Find the number of {x} that {B} has.
    small: How many {x} does {A} [have|own]?
    small: How many {x} belong to {A}?
    total: How many {x} do {A} and {B} have [together|in all|altogether|combined]?
    gap: How many more {x} does {B} have than {A}?
    gap: How many fewer {x} does {A} have than {B}?
    none: Who has had the {x} longer?

- topic: times as many
  weight: 5
  pick:
    v: [picked/pick/berries, scored/score/points, read/read/pages, sold/sell/tickets, caught/catch/fish, baked/bake/cookies, ran/run/laps, planted/plant/seeds, saved/save/dollars, found/find/shells, did/do/sit-ups, walked/walk/blocks, took/take/photos, wrote/write/poems, washed/wash/cars, counted/count/birds]
    t: [on Monday/on Tuesday, last week/this week, yesterday/today, in the morning/in the afternoon, in June/in July, on Sunday/on Saturday, this year/last year, after lunch/before lunch]
  state: |
    small = 2..40
    k = 2..9
    big = small * k
    total = small + big
    gap = big - small
    junk = 2..60
  story: |
    1 {A} {v} {small} {v.3} {t}. {t.2} {A.he} {v} {k} times [as many|that many|that number].
    1 {t.2}, {A} {v} {big} {v.3}. [That is|This was] {k} times as many as {A.he} {v} {t}.
    1 {A} {v} {big} {v.3} {t.2}, which was {k} times the number {A.he} {v} {t}.
    1 {A} {v} {k} times as many {v.3} {t.2} as {t}. {A.he} {v} {small} {t}.
    1 {A} {v} {k} times as many {v.3} {t.2} as {t}. {A.he} {v} {big} {t.2}.
    1 {A} {v} {small} {v.3} {t} and {big} {v.3} {t.2}.
    2 -
    2 -
    2 {B} {v} {junk} {v.3} {t}.
  ask: |
    big: How many {v.3} did {A} {v.2} {t.2}?
    small: How many {v.3} did {A} {v.2} {t}?
    k: How many times as many {v.3} did {A} {v.2} {t.2} as {t}?
    total: How many {v.3} did {A} {v.2} [in all|altogether]?
    gap: How many more {v.3} did {A} {v.2} {t.2} than {t}?
    gap: How many fewer {v.3} did {A} {v.2} {t} than {t.2}?

- topic: times as many
  weight: 5
  pick:
    x, y, z: "@animals"
    place: [at the sanctuary, in the picture, at the zoo, on the island, in the park, at the rescue center, in the mural]
  state: |
    small = 2..45
    big = small * 2
    total = small + big
    junk = 2..60
  shuffle: [[1, 2, 3]]
  story: |
    1 There are {small} {x} {place}.
    1 There are {big} {y} {place}.
    1 {A} [counts|sees] {small} {x} {place}.
    1 {A} [counts|sees] {big} {y} {place}.
    2 There are [twice|two times] as many {y} as {x} [{place}|].
    2 There are half as many {x} as {y} [{place}|].
    2 The number of {y} is [double|twice] the number of {x}.
    2 The number of {x} is half the number of {y}.
    3 -
    3 There are {junk} {z} {place}.
  ask: |
    big: How many {y} are there?
    small: How many {x} are there?
    total: How many {x} and {y} are there [in all|altogether|]?
    total: What is the total number of {y} and {x}?

- topic: times as many
  weight: 4
  pick:
    m: [rope/ribbon/long/feet/longer, oak/sapling/tall/feet/taller, dog/cat/heavy/pounds/heavier, river/pond/wide/meters/wider, lake/pool/deep/feet/deeper, pumpkin/squash/heavy/pounds/heavier, tortoise/parrot/old/years/older, tower/house/tall/meters/taller, snake/worm/long/inches/longer, movie/cartoon/long/minutes/longer, suitcase/backpack/heavy/kilograms/heavier, trail/sidewalk/long/miles/longer, bridge/barn/old/years/older, sunflower/daisy/tall/inches/taller]
  state: |
    small = 2..15
    k = 2..9
    big = small * k
    gap = big - small
  story: |
    1 A {m.2} is {small} {m.4}. A {m} is {k} times as {m.3} [as the {m.2}|].
    1 A {m} is {k} times as {m.3} as a {m.2}. The {m} is {big} {m.4}.
    1 A {m} is {k} times as {m.3} as a {m.2}. The {m.2} is {small} {m.4}.
    1 At {big} {m.4}, a {m} is {k} times as {m.3} as a {m.2}.
    1 {A} [compares|reads about] a {m} and a {m.2}. The {m} is {big} {m.4} and the {m.2} is {small} {m.4}.
    1 A {m.2} is {small} {m.4}, while a {m} is {big} {m.4}.
  ask: |
    big: How {m.3} is the {m}?
    small: How {m.3} is the {m.2}?
    k: How many times as {m.3} as the {m.2} is the {m}?
    k: The {m} is how many times {m.5} than the {m.2}?
    gap: How [much|many {m.4}] {m.5} is the {m} than the {m.2}?

- topic: times as many
  weight: 3
  pick:
    x: "@things"
  state: |
    small = 2..30
    d = 2..15
    big = small * 2 + d
    total = small + big
  shuffle: [[1, 2]]
  story: |
    1 {A} has {small} {x}.
    1 {B} has {big} {x}.
    2 {B} has {d} more than [twice as many {x} as {A}|[twice|double] the number of {x} {A} has].
    2 If you double the number of {A}'s {x} and add {d}, you get the number {B} has.
  ask: |
    big: How many {x} does {B} have?
    small: How many {x} does {A} have?
    total: How many {x} do they have together?

- topic: times as many
  weight: 3
  pick:
    x: "@foods"
    v: [baked/bake, sold/sell, made/make, bought/buy, packed/pack]
  state: |
    small = 4..30
    k = 2..6
    d = 2..7
    big = small * k - d
  shuffle: [[1, 2]]
  story: |
    1 {A} {v} {small} {x}.
    1 {B} {v} {big} {x}.
    2 {B} {v} {d} [fewer|less] than {k} times as many {x} as {A}.
    2 The number of {x} {B} {v} was {d} less than {k} times the number {A} {v}.
  ask: |
    big: How many {x} did {B} {v.2}?
    small: How many {x} did {A} {v.2}?

- topic: times as many
  weight: 4
  pick:
    x: "@things"
  state: |
    a = 2..20
    k = 2..8
    b = a * k
    d = 2..15
    c = b + d
    e = 2..15
    f = a + e
  shuffle: [[1, 2, 3]]
  story: |
    1 {A} has {a} {x}.
    1 {B} has {b} {x}.
    2 {B} has {k} times as many {x} as {A}.
    3 {C} has {d} more {x} than {B}.
    3 {B} has {d} fewer {x} than {C}.
    3 {D} has {e} more {x} than {A}.
    3 {A} has {e} fewer {x} than {D}.
  ask: |
    a: How many {x} does {A} have?
    b: How many {x} does {B} have?
    c: How many {x} does {C} have?
    f: How many {x} does {D} have?
