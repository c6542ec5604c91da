# Model-written words for every scenario. Nouns are plural/singular.
people:
  first names:
    he: [
      Aaron, Abdul, Adam, Ahmed, Aiden, Akira, Alan, Albert, Alejandro, Ali, Amir, Andre, Andrew, Anthony, Arjun,
      Arthur, Asher, Ben, Bilal, Bill, Bob, Brandon, Brian, Bruno, Caleb, Carl, Carlos, Charlie, Chen, Chidi, Chris,
      Cody, Colin, Connor, Dan, Daniel, Dante, Darius, Dave, David, Dennis, Derek, Dev, Diego, Dmitri, Dylan, Ed,
      Eduardo, Eli, Emeka, Emil, Enrique, Eric, Ethan, Evan, Farid, Felix, Fernando, Finn, Frank, Fred, Gabriel, Gary,
      George, Giovanni, Greg, Hamza, Hans, Harry, Hassan, Hector, Henry, Hiro, Hugo, Ian, Ibrahim, Isaac, Ivan, Jack,
      Jacob, Jake, Jamal, James, Jason, Javier, Jeff, Jerry, Jim, Joe, John, Jorge, Jose, Josh, Juan, Julian, Kai,
      Karim, Keith, Ken, Kenji, Kevin, Kofi, Kwame, Kyle, Lars, Leo, Liam, Logan, Luca, Lucas, Luis, Luke, Malik,
      Manuel, Marco, Marcus, Mark, Mateo, Matt, Max, Michael, Miguel, Mike, Minh, Mohammed, Nathan, Neil, Nick, Nikhil,
      Noah, Oliver, Omar, Oscar, Owen, Pablo, Patrick, Paul, Pedro, Peter, Rafael, Rahul, Raj, Ravi, Ricardo, Robert,
      Roger, Rohan, Ryan, Sam, Samir, Santiago, Scott, Sean, Sergei, Simon, Sipho, Stefan, Steve, Tariq, Ted, Theo,
      Thomas, Tim, Todd, Tom, Tony, Tunde, Tyler, Victor, Vikram, Walter, Wei, William, Xavier, Yusuf, Zach, Zane
      ]
    she: [
      Abby, Ada, Adriana, Aiko, Aisha, Alice, Alicia, Alma, Amanda, Amara, Amelia, Amina, Amy, Ana, Ananya, Angela,
      Anika, Anna, Annie, Aria, Asha, Ava, Ayesha, Barbara, Beatriz, Bella, Beth, Bianca, Brenda, Camila, Carla, Carmen,
      Carol, Caroline, Cassie, Chiara, Chloe, Cindy, Claire, Clara, Daisy, Dana, Daniela, Debbie, Deepa, Diana, Donna,
      Dora, Elena, Eliza, Ella, Ellen, Emily, Emma, Erin, Esther, Eva, Farah, Fatima, Fiona, Freya, Gabriela, Gina,
      Gloria, Grace, Greta, Gwen, Hana, Hannah, Hazel, Heidi, Helen, Holly, Imani, Ines, Ingrid, Irene, Iris, Isabel,
      Ivy, Jada, Jane, Janet, Jasmine, Jenny, Jessica, Jill, Joan, Josie, Joy, Julia, Karen, Kate, Katya, Kavya, Kayla,
      Keisha, Kelly, Kim, Lan, Laura, Layla, Leah, Leila, Lena, Lily, Linda, Ling, Lisa, Lola, Lucia, Lucy, Luna,
      Maggie, Malia, Maria, Marta, Mary, Maya, Megan, Mei, Melissa, Mia, Mina, Molly, Monica, Nadia, Nancy, Naomi,
      Natalie, Neha, Ngozi, Nia, Nicole, Nina, Noor, Nora, Olga, Olivia, Paige, Paula, Phoebe, Priya, Rachel, Rebecca,
      Rina, Rita, Rosa, Ruby, Ruth, Sakura, Sally, Salma, Samantha, Sandra, Sara, Sarah, Shreya, Simone, Sofia, Sonia,
      Sophie, Stella, Susan, Tamara, Tanya, Tara, Tess, Thandi, Tina, Uma, Valentina, Vera, Victoria, Wendy, Ximena,
      Yara, Yasmin, Yuki, Zainab, Zara, Zoe, Zuri
      ]
  relatives:
    he: [Grandpa, Dad, Grandfather, Uncle Ray, Uncle Otto, Uncle Femi, Cousin Abe, Grandpa Lou]
    she: [Grandma, Mom, Granny, Aunt Bea, Aunt Polly, Aunt Meera, Cousin Flo, Grandma Edith]
  surnames: [
    Abara, Adams, Alvarez, Anderson, Baker, Banerjee, Bell, Campbell, Carter, Castro, Chang, Cohen, Costa, Cruz, Davis,
    Diaz, Dubois, Evans, Fischer, Flores, Garcia, Gomez, Gupta, Haddad, Harris, Hernandez, Huang, Ito, Ivanov, Jackson,
    Jensen, Johnson, Jones, Kaplan, Khan, Kowalski, Kumar, Larsen, Lee, Lopez, Martin, Mensah, Miller, Moore, Murphy,
    Nakamura, Nguyen, Novak, Okafor, Ortiz, Osei, Patel, Perez, Petrov, Rahman, Reyes, Rivera, Rossi, Sato, Schmidt,
    Shah, Silva, Singh, Smith, Tanaka, Taylor, Thompson, Torres, Tran, Walker, Wang, Williams, Wilson, Wong, Yilmaz
    ]
lists:
  things: [
    stickers/sticker, marbles/marble, pencils/pencil, pens/pen, crayons/crayon, markers/marker, erasers/eraser,
    rulers/ruler, notebooks/notebook, folders/folder, books/book, comic books/comic book, magazines/magazine,
    stamps/stamp, postcards/postcard, cards/card, baseball cards/baseball card, trading cards/trading card,
    game cards/game card, greeting cards/greeting card, balloons/balloon, buttons/button, beads/bead,
    seashells/seashell, shells/shell, rocks/rock, pebbles/pebble, stones/stone, acorns/acorn, pinecones/pinecone,
    feathers/feather, toys/toy, toy cars/toy car, toy trucks/toy truck, toy trains/toy train, toy boats/toy boat,
    toy planes/toy plane, toy soldiers/toy soldier, toy dinosaurs/toy dinosaur, robots/robot, dolls/doll,
    teddy bears/teddy bear, stuffed animals/stuffed animal, action figures/action figure, puppets/puppet,
    puzzles/puzzle, blocks/block, building bricks/building brick, dominoes/domino, kites/kite, yo-yos/yo-yo,
    spinning tops/spinning top, whistles/whistle, balls/ball, tennis balls/tennis ball, golf balls/golf ball,
    baseballs/baseball, basketballs/basketball, footballs/football, soccer balls/soccer ball, beach balls/beach ball,
    bouncy balls/bouncy ball, jump ropes/jump rope, hula hoops/hula hoop, frisbees/frisbee, skateboards/skateboard,
    bottle caps/bottle cap, keys/key, key chains/key chain, magnets/magnet, badges/badge, pins/pin, medals/medal,
    trophies/trophy, ribbons/ribbon, bows/bow, bracelets/bracelet, necklaces/necklace, rings/ring, earrings/earring,
    hair clips/hair clip, headbands/headband, hats/hat, caps/cap, scarves/scarf, socks/sock, gloves/glove,
    mittens/mitten, shirts/shirt, T-shirts/T-shirt, sweaters/sweater, jackets/jacket, dresses/dress, skirts/skirt,
    belts/belt, ties/tie, aprons/apron, cups/cup, mugs/mug, plates/plate, spoons/spoon, forks/fork, straws/straw,
    napkins/napkin, candles/candle, vases/vase, pictures/picture, photos/photo, posters/poster, paintings/painting,
    drawings/drawing, maps/map, bookmarks/bookmark, envelopes/envelope, letters/letter, invitations/invitation,
    tickets/ticket, tokens/token, coupons/coupon, paper clips/paper clip, rubber bands/rubber band,
    thumbtacks/thumbtack, paintbrushes/paintbrush, glue sticks/glue stick, highlighters/highlighter,
    sharpeners/sharpener, sketchbooks/sketchbook, diaries/diary, calendars/calendar, calculators/calculator,
    staplers/stapler, binders/binder, index cards/index card, sticky notes/sticky note, colored pencils/colored pencil,
    gel pens/gel pen, video games/video game, board games/board game, CDs/CD, DVDs/DVD, records/record, movies/movie,
    novels/novel, storybooks/storybook, cookbooks/cookbook, coloring books/coloring book, albums/album,
    batteries/battery, flashlights/flashlight, light bulbs/light bulb, lamps/lamp, lanterns/lantern, clocks/clock,
    watches/watch, bells/bell, drums/drum, flutes/flute, harmonicas/harmonica, guitar picks/guitar pick, nails/nail,
    screws/screw, bolts/bolt, hooks/hook, hammers/hammer, wrenches/wrench, tiles/tile, pegs/peg, clothespins/clothespin,
    hangers/hanger, towels/towel, pillows/pillow, blankets/blanket, cushions/cushion, sponges/sponge, combs/comb,
    toothbrushes/toothbrush, mirrors/mirror, umbrellas/umbrella, fans/fan, flags/flag, banners/banner,
    streamers/streamer, ornaments/ornament, snow globes/snow globe, figurines/figurine, crystals/crystal, gems/gem,
    pearls/pearl, fossils/fossil, charms/charm, patches/patch, sequins/sequin, pom-poms/pom-pom,
    pipe cleaners/pipe cleaner, craft sticks/craft stick, toothpicks/toothpick, paper cranes/paper crane,
    paper airplanes/paper airplane, pinwheels/pinwheel, masks/mask, party hats/party hat, gifts/gift, presents/present,
    prizes/prize, souvenirs/souvenir, coasters/coaster, place mats/place mat, teacups/teacup, thimbles/thimble,
    needles/needle, zippers/zipper, shoelaces/shoelace, wristbands/wristband, darts/dart, shuttlecocks/shuttlecock,
    chess pieces/chess piece, counters/counter, cubes/cube, flash cards/flash card, labels/label, stencils/stencil,
    compasses/compass, padlocks/padlock, fish hooks/fish hook, flowerpots/flowerpot, birdhouses/birdhouse,
    model rockets/model rocket, picture frames/picture frame, cables/cable, chargers/charger, glow sticks/glow stick,
    water balloons/water balloon, kazoos/kazoo
    ]
  foods: [
    cookies/cookie, cupcakes/cupcake, muffins/muffin, brownies/brownie, doughnuts/doughnut, bagels/bagel,
    biscuits/biscuit, crackers/cracker, pretzels/pretzel, pancakes/pancake, waffles/waffle, crepes/crepe, scones/scone,
    rolls/roll, buns/bun, croissants/croissant, pastries/pastry, tarts/tart, pies/pie, cakes/cake,
    cheesecakes/cheesecake, macarons/macaron, eclairs/eclair, wafers/wafer, churros/churro,
    cinnamon rolls/cinnamon roll, breadsticks/breadstick, loaves/loaf, baguettes/baguette, tortillas/tortilla,
    flatbreads/flatbread, sandwiches/sandwich, burgers/burger, hot dogs/hot dog, tacos/taco, burritos/burrito,
    tamales/tamale, empanadas/empanada, quesadillas/quesadilla, samosas/samosa, dumplings/dumpling,
    spring rolls/spring roll, egg rolls/egg roll, rice balls/rice ball, rice cakes/rice cake, pizzas/pizza,
    meatballs/meatball, sausages/sausage, chicken wings/chicken wing, chicken nuggets/chicken nugget,
    fish sticks/fish stick, kebabs/kebab, falafels/falafel, fritters/fritter, omelets/omelet, eggs/egg, wraps/wrap,
    pickles/pickle, olives/olive, carrots/carrot, cucumbers/cucumber, radishes/radish, potatoes/potato, tomatoes/tomato,
    mushrooms/mushroom, peppers/pepper, peanuts/peanut, almonds/almond, walnuts/walnut, cashews/cashew, pecans/pecan,
    raisins/raisin, candies/candy, candy bars/candy bar, candy canes/candy cane, chocolates/chocolate,
    lollipops/lollipop, gumdrops/gumdrop, jelly beans/jelly bean, marshmallows/marshmallow, toffees/toffee, mints/mint,
    caramels/caramel, truffles/truffle, gummy bears/gummy bear, granola bars/granola bar, ice pops/ice pop, chips/chip,
    cheese sticks/cheese stick
    ]
  fruits: [
    apples/apple, oranges/orange, bananas/banana, pears/pear, peaches/peach, plums/plum, cherries/cherry,
    strawberries/strawberry, blueberries/blueberry, raspberries/raspberry, blackberries/blackberry, grapes/grape,
    lemons/lemon, limes/lime, mangoes/mango, melons/melon, watermelons/watermelon, pineapples/pineapple,
    apricots/apricot, kiwis/kiwi, figs/fig, papayas/papaya, guavas/guava, coconuts/coconut, tangerines/tangerine,
    nectarines/nectarine, grapefruits/grapefruit, pomegranates/pomegranate, avocados/avocado, lychees/lychee,
    clementines/clementine, persimmons/persimmon
    ]
  animals: [
    dogs/dog, puppies/puppy, cats/cat, kittens/kitten, rabbits/rabbit, bunnies/bunny, hamsters/hamster,
    guinea pigs/guinea pig, gerbils/gerbil, mice/mouse, horses/horse, ponies/pony, donkeys/donkey, cows/cow,
    calves/calf, goats/goat, lambs/lamb, sheep/sheep, pigs/pig, chickens/chicken, hens/hen, chicks/chick, ducks/duck,
    ducklings/duckling, geese/goose, turkeys/turkey, swans/swan, birds/bird, parrots/parrot, pigeons/pigeon,
    sparrows/sparrow, robins/robin, crows/crow, owls/owl, eagles/eagle, penguins/penguin, flamingos/flamingo,
    peacocks/peacock, frogs/frog, toads/toad, turtles/turtle, lizards/lizard, snakes/snake, fish/fish,
    goldfish/goldfish, crabs/crab, snails/snail, butterflies/butterfly, bees/bee, ants/ant, beetles/beetle,
    ladybugs/ladybug, spiders/spider, caterpillars/caterpillar, squirrels/squirrel, chipmunks/chipmunk, deer/deer,
    foxes/fox, wolves/wolf, bears/bear, monkeys/monkey, lions/lion, tigers/tiger, zebras/zebra, giraffes/giraffe,
    elephants/elephant, camels/camel, llamas/llama, kangaroos/kangaroo, pandas/panda, otters/otter, seals/seal,
    dolphins/dolphin
    ]
  containers: [
    boxes/box, bags/bag, baskets/basket, crates/crate, cartons/carton, jars/jar, bins/bin, tubs/tub, tins/tin,
    packs/pack, packets/packet, packages/package, cases/case, trays/tray, buckets/bucket, sacks/sack, pouches/pouch,
    containers/container, bowls/bowl, chests/chest
    ]
  people: [
    students/student, children/child, kids/kid, boys/boy, girls/girl, friends/friend, classmates/classmate,
    players/player, guests/guest, visitors/visitor, campers/camper, scouts/scout, workers/worker, volunteers/volunteer,
    teachers/teacher, parents/parent, neighbors/neighbor, customers/customer, tourists/tourist, passengers/passenger,
    runners/runner, swimmers/swimmer, dancers/dancer, singers/singer, hikers/hiker, members/member, pupils/pupil,
    cousins/cousin, athletes/athlete, artists/artist, musicians/musician, people/person, teenagers/teenager,
    adults/adult
    ]
  vehicles: [
    cars/car, buses/bus, vans/van, trucks/truck, taxis/taxi, minibuses/minibus, jeeps/jeep, trains/train, trams/tram,
    boats/boat, ferries/ferry, wagons/wagon, shuttles/shuttle, coaches/coach, minivans/minivan
    ]
  plants: [
    roses/rose, tulips/tulip, daisies/daisy, sunflowers/sunflower, lilies/lily, daffodils/daffodil, orchids/orchid,
    violets/violet, marigolds/marigold, carnations/carnation, poppies/poppy, pansies/pansy, petunias/petunia,
    ferns/fern, cacti/cactus, seedlings/seedling, saplings/sapling, shrubs/shrub, rosebushes/rosebush,
    tomato plants/tomato plant, bean plants/bean plant, pepper plants/pepper plant, strawberry plants/strawberry plant,
    geraniums/geranium, irises/iris, dahlias/dahlia
    ]
  colors: [
    red, blue, green, yellow, orange, purple, pink, black, white, brown, gray, silver, gold, teal
    ]
  days: [
    Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday
    ]
  months: [
    January, February, March, April, May, June, July, August, September, October, November, December
    ]
  places: [
    park, beach, zoo, library, museum, playground, farm, fair, lake, garden, school, stadium, market, mall, carnival,
    aquarium, campsite, gym, theater, festival, pool, harbor, station, airport, community center, orchard, river,
    town square
    ]
  shops: [
    store, shop, market, supermarket, corner shop, gift shop, department store, general store, school store,
    discount store, flea market, mall, kiosk, convenience store, thrift store, outlet
    ]
  liquids: [
    water, milk, juice, orange juice, apple juice, grape juice, lemonade, tea, iced tea, coffee, soup, punch, soda,
    cider, hot chocolate, broth, coconut water, soy milk
    ]
  ingredients: [
    flour, sugar, brown sugar, butter, rice, oats, salt, cocoa, honey, cheese, cream, yogurt, cornmeal, oil, jam, syrup,
    peanut butter, coconut, pasta, granola
    ]
