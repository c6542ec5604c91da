- topic: compare
  weight: 4
  pick:
    x, y: "@things"
    has: [has/have/does, owns/own/does, collected/collect/did, bought/buy/did, found/find/did, sold/sell/did, counted/count/did, had/have/did, won/win/did, packed/pack/did, lost/lose/did, gave away/give away/did]
  state: |
    b = 2..95
    gap = 2..60
    a = b + gap
    both = a + b
    other = 2..80
    c = 2..90
  shuffle: [[1, 2, 3]]
  story: |
    1 {A} {has} {a} {x}.
    1 {B} {has} {b} {x}.
    1 {A} {has} {a} {x} and {other} {y}.
    1 {B} {has} {other} {y} and {b} {x}.
    1 {A} {has} {a} {x}[, and|, while|, but] {B} {has} {b} [{x}|].
    1 {B} {has} {b} {x}. {A} {has} {a} {x}.
    2 {A} {has} {gap} more {x} than {B} [{has.3}|].
    2 {B} {has} {gap} [fewer|less] {x} than {A} [{has.3}|].
    2 {A} {has} {gap} {x} more than {B}.
    2 Compared with {A}, {B} {has} {gap} fewer {x}.
    2 -
    3 {C} {has} {c} {x}.
    3 {C} {has} {c} {y}.
    3 -
    3 -
    3 -
  ask: |
    a: How many {x} {has.3} {A} {has.2}?
    b: How many {x} {has.3} {B} {has.2}?
    a: Find the number of {x} {A} {has}.
    b: What is the number of {x} that {B} {has}?
    gap: How many more {x} {has.3} {A} {has.2} than {B}?
    gap: How many [fewer|less] {x} {has.3} {B} {has.2} than {A}?
    gap: What is the difference between the number of {x} {B} {has} and the number {A} {has}?
    both: How many {x} {has.3} {A} {has.2} together with {B}?
    both: What is the total number of {x} for {A} and {B}?
    none: Who {has} the nicest {x}?

- topic: compare
  weight: 4
  pick:
    x: "@fruits"
    did: [picked/pick, bought/buy, sold/sell, ate/eat, washed/wash, gathered/gather, sliced/slice, packed/pack, peeled/peel, harvested/harvest]
  state: |
    b = 2..80
    gap = 2..40
    a = b + gap
    both = a + b
    other = 2..9
  story: |
    1 {A} and {B} [spent the day|spent {other} hours|were helping] at [a farm|the orchard|the market].
    1 -
    1 -
    2 {A} {did} {a} {x}[, which is|. That is|. This was|, which was] {gap} more than {B} {did}.
    2 {B} {did} {b} {x}[, which is|. That is|. This was|, which was] {gap} [fewer|less] than {A} {did}.
    2 {A} {did} {a} {x}, {gap} more than {B}.
    2 {B} {did} {b} {x}. {A} {did} {gap} more [{x}|] than [that|{B}].
    2 {A} {did} {a} {x}. {B} {did} {gap} fewer [{x}|] than [that|{A}].
    2 {A} {did} {a} {x}. {A.he} {did} {gap} more {x} than {B}.
    2 {B} {did} {b} {x}. {B.he} {did} {gap} fewer {x} than {A}.
    2 Together, {A} and {B} {did} {both} {x}. {A} {did} {a} of them.
    2 {B} {did} {b} of the {both} {x} that {A} and {B} {did}.
    2 With {gap} more {x}, {B} would have matched {A}, who {did} {a}.
  ask: |
    a: How many [{x}|] did {A} {did.2}?
    b: How many [{x}|] did {B} {did.2}?
    both: How many {x} did [they|the two of them|{A} and {B}] {did.2} [in all|altogether|together|combined]?
    gap: How many more {x} did {A} {did.2} than {B}?
    gap: How many fewer {x} did {B} {did.2} than {A}?
    gap: How many more {x} would {B} have to {did.2} to catch up with {A}?

- topic: compare
  weight: 4
  pick:
    x: "@things"
    has: [has/have/does, owns/own/does, collected/collect/did, bought/buy/did, made/make/did, sold/sell/did, found/find/did]
  state: |
    b = 8..90
    ab = 2..30
    bc = 2..b
    a = b + ab
    c = b - bc
    ac = ab + bc
    total = a + b + c
    pair = a + c
  shuffle: [[1, 2, 3]]
  story: |
    1 {A} {has} {a} {x}.
    1 {B} {has} {b} {x}.
    1 {C} {has} {c} {x}.
    2 {A} {has} {ab} more {x} than {B}.
    2 {B} {has} {ab} [fewer|less] {x} than {A}.
    3 {B} {has} {bc} more {x} than {C}.
    3 {C} {has} {bc} [fewer|less] {x} than {B}.
  ask: |
    a: How many {x} {has.3} {A} {has.2}?
    b: How many {x} {has.3} {B} {has.2}?
    c: How many {x} {has.3} {C} {has.2}?
    a: If {C} {has} {c} {x}, how many {has.3} {A} {has.2}?
    c: Find the number of {x} {C} {has}.
    ac: How many more {x} {has.3} {A} {has.2} than {C}?
    ac: How many fewer {x} {has.3} {C} {has.2} than {A}?
    total: What is the total number of {x} for all three?

- topic: compare
  weight: 4
  pick:
    act: [read/read/pages, did/do/push-ups, solved/solve/problems, swam/swim/laps, scored/score/points, sold/sell/tickets, wrote/write/letters, sent/send/messages, baked/bake/rolls, planted/plant/seeds, folded/fold/shirts, caught/catch/fish, took/take/photos, ran/run/miles, washed/wash/cars, delivered/deliver/papers, earned/earn/dollars, spent/spend/dollars, answered/answer/calls, played tag with/play tag with/kids, watched/watch/videos]
    t, u, v: [on Monday, on Tuesday, on Wednesday, on Thursday, on Friday, on Saturday, on Sunday]
  state: |
    b = 2..60
    gap = 2..35
    a = b + gap
    c = 2..70
    ab = a + b
    bc = b + c
    total = ab + c
    ca = c - a
    pal = 2..60
  shuffle: [[1, 2, 3]]
  story: |
    1 {A} {act} {a} {act.3} {t}.
    1 {t}, {A} {act} {a} {act.3}.
    1 {A} {act} {gap} more {act.3} {t} than {u}.
    2 {A} {act} {b} {act.3} {u}.
    2 {u}, {A} {act} {b} {act.3}.
    2 {u} {A} {act} {gap} fewer {act.3} than {t}.
    3 {A} {act} {c} {act.3} {v}.
    3 {v}, {A} {act} {c} {act.3}.
    3 {A} {act} {c} {act.3} {v}, and {B} {act} {pal}.
    3 {A} {act} some {act.3} {v}.
    4 Over the three days, {A} {act} {total} {act.3}.
    4 -
    4 -
    4 -
  ask: |
    a: How many {act.3} did {A} {act.2} {t}?
    b: How many {act.3} did {A} {act.2} {u}?
    c: How many {act.3} did {A} {act.2} {v}?
    gap: How many more {act.3} did {A} {act.2} {t} than {u}?
    gap: How many fewer {act.3} did {A} {act.2} {u} than {t}?
    ca: How many more {act.3} did {A} {act.2} {v} than {t}?
    ab: How many {act.3} did {A} {act.2} {t} and {u} [together|combined|]?
    bc: How many {act.3} did {A} {act.2} {u} and {v} [altogether|in total|]?
    total: How many {act.3} did {A} {act.2} [in all|on the three days|altogether]?

- topic: compare
  weight: 4
  pick:
    x, z: "@animals"
    where: [in the field, at the farm, near the pond, in the park, at the rescue center, by the river, in the yard, in the clearing]
    came: [came to join them, arrived, joined them, came along, wandered in, showed up]
  state: |
    x0 = 2..40
    add = 2..30
    y = 2..50
    x1 = x0 + add
    gap = x1 - y
    total = x1 + y
  story: |
    1 [There were|{A} saw] {x0} {x} and {y} {z} {where}.
    1 {y} {z} and {x0} {x} were {where}.
    1 {x0} {x} were {where}. [So were {y} {z}.|There were also {y} {z}.]
    1 Some {x} and {y} {z} were {where}.
    2 [Then|Soon|Later|] {add} more {x} {came}.
    2 Another {add} {x} {came}.
    2 Some more {x} {came}, making {x1} {x}.
  ask: |
    gap: How many more {x} than {z} are [there|{where}] now?
    gap: How many fewer {z} than {x} are there now?
    x1: How many {x} are {where} now?
    total: How many animals are {where} [now|altogether]?
    total: How many {x} and {z} are there in all?
    add: How many {x} {came}?
    x0: If there are {x1} {x} now, how many {x} were there at first?
    x0: Now there are {total} animals. How many {x} were there to begin with?
