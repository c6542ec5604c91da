- topic: part and whole
  weight: 4
  pick:
    x: [balloons, marbles, beads, buttons, shirts, cars, flowers, blocks, pens, kites, socks, hats, cups, tiles, ribbons, folders]
    p, q, r: "@colors"
  state: |
    a = 3..80
    b = 2..a
    c = 2..60
    ab = a + b
    total = ab + c
    gap = a - b
  story: |
    1 {A} has {total} {x}. They are {p}, {q} or {r}. {a} are {p} and {b} are {q}.
    1 There are {total} {x} in a [shop|room|display]. {b} [of them|] are {q}, {a} are {p}, and the [rest|others|remaining ones] are {r}.
    1 {A} [has|bought|counted] {a} {p} {x}, {b} {q} {x} and {c} {r} {x}.
    1 {A} has {c} {r}, {b} {q} and {a} {p} {x}.
    1 Of the {total} {x} in a store, {c} are {r} and {a} are {p}. The rest are {q}.
    1 {A} sorts {A.his} {x} by color. {b} are {q}. {c} are {r}. The other {a} are {p}.
    1 A shop has {p}, {q} and {r} {x}. There are {a} {p} ones, {c} {r} ones, and {gap} fewer {q} ones than {p} ones.
    1 {A} has {b} {q} {x} and {c} {r} {x}. {A.he} has {gap} more {p} {x} than {q} {x}.
  ask: |
    a: How many [{x} are {p}|{p} {x} are there]?
    b: How many [{x} are {q}|{q} {x} are there]?
    c: How many [of the {x} are {r}|{r} {x} are there]?
    c: Find the number of {r} {x}.
    total: How many {x} are there [in all|altogether|in total]?
    total: What is the total number of {x}?
    ab: How many {x} are not {r}?
    ab: How many [{x} are {p} or {q}|{p} and {q} {x} are there]?
    gap: How many more {p} {x} than {q} {x} are there?
    gap: How many fewer {x} are {q} than {p}?

- topic: part and whole
  weight: 4
  pick:
    k: [fruits/apples/pears/carrots, vegetables/onions/carrots/peaches, birds/robins/crows/squirrels, insects/ants/beetles/frogs, flowers/roses/tulips/pine trees, vehicles/cars/trucks/houses, animals/goats/sheep/tractors, tools/hammers/wrenches/apples, coins/dimes/nickels/buttons, children/boys/girls/adults, instruments/drums/flutes/chairs, toys/dolls/yo-yos/sandwiches, trees/oaks/maples/benches, pets/cats/dogs/leashes, fish/trout/salmon/ducks, pieces of clothing/shirts/jackets/books, drinks/lemonades/milkshakes/burgers, desserts/pies/cakes/salads, pieces of furniture/tables/chairs/plates, adults/men/women/children]
    saw: [saw/see, counted/count, drew/draw, photographed/photograph, spotted/spot, noticed/notice]
  state: |
    a = 3..60
    b = 2..50
    c = 2..60
    kind = a + b
    gap = a - b
    over = kind - c
  story: |
    1 {A} {saw} {a} {k.2}, {b} {k.3} and {c} {k.4}.
    1 {A} {saw} {c} {k.4}, {a} {k.2}, and {b} {k.3}.
    1 {A} {saw} {b} {k.3} and {c} {k.4}. [Then|Later] {A.he} {saw} {a} {k.2}.
    1 {A} {saw} {a} {k.2} and {b} {k.3}.
    1 {A} {saw} {kind} {k} and {c} {k.4}. {a} of the {k} were {k.2} and the rest were {k.3}.
    1 Of the {kind} {k} that {A} {saw}, {b} were {k.3}. The others were {k.2}.
  ask: |
    kind: How many {k} did {A} {saw.2} [in all|altogether||]?
    kind: Find the number of {k} {A} {saw}.
    a: How many {k.2} did {A.he} {saw.2}?
    b: How many {k.3} did {A.he} {saw.2}?
    gap: How many more {k.2} than {k.3} did {A} {saw.2}?
    over: How many more {k} than {k.4} did {A} {saw.2}?

- topic: part and whole
  weight: 4
  pick:
    k: [eggs/cracked/not cracked, seats/empty/taken, students/absent/present, bulbs/burned out/working, apples/rotten/good, plates/dirty/clean, answers/wrong/correct, lockers/open/closed, bananas/ripe/unripe, crayons/broken/not broken, bottles/full/empty, shirts/wet/dry, rooms/booked/free, pencils/sharp/dull, books/fiction/nonfiction, campers/asleep/awake, tickets/sold/unsold, runners/boys/girls, puppies/male/female, cars/new/used, letters/stamped/not stamped, phones/defective/not defective]
  state: |
    a = 2..150
    b = 2..120
    total = a + b
    gap = a - b
    other = 2..30
  story: |
    1 {A} [made a list for a survey|was asked to do a count|spent {other} minutes doing a count].
    1 -
    1 -
    1 -
    2 There are {total} {k}. {a} [of them|] are {k.2}.
    2 [Out of|Of|Among] {total} {k}, {b} are {k.3}. [The rest are {k.2}.|]
    2 {a} of the {total} {k} are {k.2}[, and the others are {k.3}|].
    2 {a} {k} are {k.2} and {b} are {k.3}.
    2 {b} {k} are {k.3}. The other {a} are {k.2}.
    2 All but {b} of the {total} {k} are {k.2}.
    2 {b} {k} are {k.3}. There are {total} {k} in all.
    2 {a} {k} are {k.2}. That is {gap} more than are {k.3}.
  ask: |
    a: How many [{k}|of the {k}|] are {k.2}?
    b: How many [{k}|of the {k}|] are {k.3}?
    b: Find the number of {k} that are {k.3}.
    total: How many {k} are there [in all|altogether|]?
    gap: How many more {k} are {k.2} than {k.3}?
