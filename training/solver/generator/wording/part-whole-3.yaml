- topic: part and whole
  weight: 3
  pick:
    x, y: [cats, dogs, rabbits, hamsters, parrots]
  state: |
    xa = 3..40
    xb = 2..40
    ya = 2..40
    yb = 2..40
    xs = xa + xb
    ys = ya + yb
    young = xa + ya
    gap = xs - ys
  story: |
    1 A shelter has {xa} young {x} and {xb} old {x}.
    1 There are {xs} {x} at a shelter. [{xa} are young and the rest are old|{xb} are old and the others are young].
    2 It also has [{ya} young {y} and {yb} old {y}|{ys} {y}|{ya} young {y} and some old ones].
  ask: |
    xs: How many {x} are at the shelter?
    ys: How many {y} does the shelter have?
    xb: How many of the {x} are old?
    xa: How many young {x} are there?
    young: How many young animals are there?
    gap: How many more {x} than {y} are there?

- topic: part and whole
  weight: 2
  pick:
    k: [wear glasses, have a pet, ride the bus, bring lunch, play an instrument]
  state: |
    girls = 8..40
    boys = 8..40
    total = girls + boys
    some = 2..total
    rest = total - some
  story: |
    1 [{A}'s class has|In a club there are] [{girls} girls and {boys} boys|{boys} boys and {girls} girls|{total} children].
    1 Of the {total} children in a class, {girls} are girls.
    2 {some} of the children {k}.
    2 All but {rest} of the children {k}.
  ask: |
    rest: How many of the children do not {k}?
    some: How many children {k}?
    total: How many children are there?
    boys: How many boys are there?

- topic: part and whole
  weight: 2
  pick:
    x, y, z: [chocolate, vanilla, strawberry, lemon, mint, peach]
    item: [cones, milkshakes, cupcakes, yogurts]
  state: |
    a = 10..150
    b = 5..120
    c = 5..90
    bc = b + c
    total = a + bc
    gap = a - bc
  story: |
    1 A stand sold {a} {x}, {b} {y} and {c} {z} {item}.
    1 {total} {item} were sold on a hot day. {b} were {y}, {c} were {z}, and all the others were {x}.
    1 A stand sold {total} {item} in three flavors, {x}, {y} and {z}. {a} were {x} and {c} were {z}.
  ask: |
    total: How many {item} were sold?
    a: How many {x} {item} were sold?
    b: How many were {y}?
    bc: How many of the {item} were not {x}?
    gap: How many more {x} {item} were sold than {y} and {z} combined?

- topic: part and whole
  pick:
    p, q, r: [Ashton, Bayside, Clifton, Dover, Easton, Fulton]
    u: [miles, kilometers]
  state: |
    a = 15..400
    b = 15..300
    total = a + b
    gap = a - b
  story: |
    1 A road runs from {p} through {q} to {r}.
    2 It is {a} {u} from {p} to {q} and {b} {u} from {q} to {r}.
    2 The whole road is {total} {u} long. [{q} is {a} {u} from {p}|From {q} to {r} is {b} {u}].
  ask: |
    total: How far is it from {p} to {r}?
    a: How far is it from {p} to {q}?
    b: What is the distance between {q} and {r}?
    gap: How much farther is {q} from {p} than from {r}?

- topic: part and whole
  state: |
    front = 2..30
    back = 2..30
    total = front + back + 1
  story: |
    1 {A} is standing in line [for lunch|for tickets|at the water fountain].
    2 There are {front} people in front of {A.him} and {back} behind {A.him}.
    2 There are {total} people in the line, counting {A.him}. {front} are ahead of {A.him}.
  ask: |
    total: How many people are in the line, including {A}?
    back: How many people are behind {A}?

- topic: part and whole
  weight: 2
  pick:
    x: [gave/give, sent/send, handed/hand]
    item: [valentines, invitations, cookies, bracelets, drawings]
  state: |
    a = 3..40
    b = 2..30
    c = 2..20
    ab = a + b
    total = ab + c
    gap = a - b
  story: |
    1 {A} {x} {a} {item} to classmates, {b} to cousins and {c} to neighbors.
    1 {A} {x} out {total} {item}. {c} went to neighbors, {b} went to cousins, and the rest went to classmates.
    1 {A}'s neighbors got {c} {item} from {A.him}. {A.his} cousins got {b}, and {A.his} classmates got {gap} more than {A.his} cousins.
  ask: |
    total: How many {item} did {A} {x.2} out [in all|]?
    a: How many {item} did the classmates get?
    ab: How many {item} went to classmates and cousins?
    gap: How many more {item} went to classmates than to cousins?
