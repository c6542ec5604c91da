- topic: area and perimeter
  weight: 4
  pick:
    r: [garden, rug, playground, patio, poster, field, room, banner, parking lot, stage]
    u: [feet, meters, yards]
  state: |
    width = 2..20
    length = width..40
    area = length * width
    around = 2 * (length + width)
  story: |
    1 A rectangular {r} is {length} {u} long and {width} {u} wide.
    1 {A}'s {r} is a rectangle that measures {width} {u} by {length} {u}.
    1 The width of a rectangular {r} is {width} {u} and its length is {length} {u}.
    1 A rectangular {r} [has an area of|covers] {area} square {u}. It is {width} {u} wide.
    1 The area of a rectangular {r} {length} {u} long is {area} square {u}.
    1 A rectangular {r} has a perimeter of {around} {u} and a length of {length} {u}.
  ask: |
    area: [What is the area of the {r}?|Find its area.|How many square {u} does the {r} cover?]
    around: [What is the perimeter of the {r}?|Find its perimeter.|What is the distance around the {r}?]
    length: [How long is the {r}|What is its length]?
    width: [How wide is the {r}?|Find the width.]
- topic: area and perimeter
  weight: 2
  pick:
    s: [tile, napkin, picture frame, window, cushion, tray]
    u: [inches, centimeters, cm]
  state: |
    side = 3..30
    around = side * 4
    area = side * side
  story: |
    1 Each side of a square {s} is {side} {u} long.
    1 A square {s} measures {side} {u} on a side.
    1 [The perimeter of|The distance around] a square {s} is {around} {u}.
  ask: |
    around: [What is its perimeter|How many {u} of trim would go all the way around it]?
    area: [What is the area of the {s}?|Find its area in square {u}.]
    side: How long is [each|one] side?
- topic: area and perimeter
  weight: 2
  pick:
    p: [dog run, vegetable patch, pasture, chicken pen, backyard]
  state: |
    width = 4..25
    length = width..50
    fence = 2 * (length + width)
    price = 2..15
    cost = fence * price
    high = 3..8
  story: |
    1 {A} wants to put a fence around a rectangular {p} that is {length} feet long and {width} feet wide.
    1 A {p} measuring {length} feet by {width} feet is to be fenced on all sides.
    2 The fence will be {high} feet high.
    2 -
    3 Fencing costs ${price} per foot.
    3 -
  ask: |
    fence: How many feet of fencing are needed?
    cost: How much will the fence cost?
- topic: area and perimeter
  weight: 2
  pick:
    room: [bedroom, kitchen, hallway, classroom, office]
    mat: [carpet, tile, wood flooring]
    u: [feet/foot, meters/meter, yards/yard]
  state: |
    width = 3..14
    length = width..20
    area = length * width
    price = 2..25
    cost = area * price
  story: |
    1 The floor of a {room} is {length} {u} by {width} {u}.
    1 A {room} floor has an area of {area} square {u}.
    2 {mat} costs ${price} per square {u.2}.
    2 Covering the whole floor of the {room} with {mat} costs ${cost}.
  ask: |
    area: How many square {u} of {mat} are needed?
    cost: What will it cost to cover the floor?
    price: What is the price per square {u.2}?
- topic: area and perimeter
  pick:
    t: [sail, pennant, flower bed, road sign, piece of cloth]
    u: [feet, inches, meters, centimeters]
  state: |
    base = 3..24
    height = 3..24
    area ~ base * height / 2
  story: |
    1 A triangular {t} has a base of {base} {u} and a height of {height} {u}.
    1 A {t} shaped like a triangle is {height} {u} high, and its base is {base} {u}.
    1 The area of a triangular {t} is {area} square {u}. Its base is {base} {u}.
  ask: |
    area: [What is its area?|Find the area of the {t}.]
    height: What is its height?
- topic: area and perimeter
  pick:
    t: [triangle, triangular park, triangular lot]
    u: [meters, feet, yards]
  state: |
    a = 15..28
    b = 15..28
    c = 15..28
    around = a + b + c
  story: |
    1 The sides of a {t} are {a}, {b} and {c} {u} long.
    1 A {t} has a perimeter of {around} {u}. Two of its sides measure {a} {u} and {b} {u}.
  ask: |
    around: [What is its perimeter|How far is it around the {t}]?
    c: How long is the third side?
- topic: area and perimeter
  weight: 2
  pick:
    b: [box, fish tank, crate, toy chest, planter, rectangular prism]
    u: [inches, centimeters, feet]
  state: |
    width = 2..12
    length = width..20
    height = 2..15
    base = length * width
    volume = base * height
  story: |
    1 A {b} is {length} {u} long, {width} {u} wide and {height} {u} [high|tall|deep].
    1 A {b} has a volume of {volume} cubic {u}. It is {length} {u} long and {width} {u} wide.
    1 The base of a {b} has an area of {base} square {u}, and its height is {height} {u}.
  ask: |
    volume: [What is its volume?|How many cubic {u} does it hold?|Find the volume of the {b}.]
    height: [How tall is it|What is its height]?
    base: What is the area of the bottom of the {b}?
- topic: area and perimeter
  pick:
    o: [wall/window/painted, lawn/pond/grass, floor/rug/uncovered, yard/shed/open ground]
  state: |
    l = 10..30
    w = 8..20
    a = 2..7
    b = 2..7
    big = l * w
    small = a * b
    rest = big - small
  story: |
    1 A rectangular {o} measures {l} feet by {w} feet.
    1 A {o} has an area of {big} square feet.
    2 A {o.2} {a} feet long and {b} feet wide takes up part of it, and the rest is {o.3}.
  ask: |
    rest: How many square feet are {o.3}?
    small: What is the area of the {o.2}?
    big: What is the area of the whole {o}, including the {o.2}?
- topic: area and perimeter
  pick:
    o: [pond, tabletop, trampoline, flower bed, rug]
  state: |
    radius = 2..12
    across = radius * 2
    around ~ 3.14 * across
    area ~ 3.14 * radius * radius
  story: |
    1 A [circular|round] {o} has a radius of {radius} feet.
    1 The diameter of a [circular|round] {o} is {across} feet.
  ask: |
    around: What is [its circumference|the distance around it]?
    across: What is its diameter?
    radius: What is its radius?
    area: What is the area of the {o}?
- topic: area and perimeter
  pick:
    f: [soccer field, playground, city block, courtyard]
  state: |
    width = 20..70
    extra = 5..50
    length = width + extra
    lap = 2 * (length + width)
    laps = 2..8
    total = lap * laps
  story: |
    1 A rectangular {f} is {length} meters long and {width} meters wide.
    1 A rectangular {f} is {width} meters wide. Its length is {extra} meters more than its width.
  ask: |
    lap: How far is one trip around the {f}?
    total: {A} [runs|walks] around it {laps} times. How many meters does {A.he} cover?
    length: How long is the {f}?
    extra: How much greater is its length than its width?
