skills: [Survival, Prospecting, Naturalist, Geology]

purposes:
  - id: deep-well
    line: Draws water up through miles of dry rock
    yes: far ground water moves
    no: machines life sky tells makes fight guard heat poison flesh mind speech dead time
    use: Survival equipment, for dry country.
    truth: >-
      The seas did not boil away. They sank, and this was built by the last water board to go after them. It teases a
      thread of ocean up between the grains of the rock, and still stamps each delivery with the name of a street that
      is under the dunes.
    primary: >-
      After 10 minutes on bare ground, raises 20 gallons of clean water an hour from as deep as 6 miles. One spot runs
      dry after a day.
    statistics: >-
      After 10 minutes on bare ground, yields 80 litres of clean water an hour. Each hex can be tapped for one day.
    effect: It taps the nearest water, which is in the victim. Lose 2d FP to dehydration, recovered only by drinking.
    activation: >-
      A knocking climbs from a long way down. The dust darkens in a ring, and a cold spring shoulders up through it,
      carrying one blind white shrimp.
    secondary:
      - Strains the salt out of brine, and leaves it in a neat cake
      - Turns 5 yards of hard earth to knee-deep mud
      - Drives a jet hard enough to douse a campfire at 10 yards
    serendipity: >-
      What comes up has passed through every seam on the way. A prospector who tastes it can tell where to dig for ore.
    clues:
      - Its underside is always wet, and no other part is. It draws on something below.
      - Thirsty animals kneel and paw the earth beside it. They expect a spring.
      - A weight on a string hangs hard and humming over it. It pulls at something very far down.
      - Generations of cups have worn a mark on it. People queued here to drink.
    skills: [Engineer, Mechanic, Farming]

  - id: tithe-poppies
    line: Grows flowers that suck radiation from soil
    yes: ground life makes poison
    no: user machines far water sky tells fight heat flesh mind speech dead time
    use: Farming equipment, for spoiled land.
    truth: >-
      It sows a poppy that hungers for fallout, and packs all that its roots can find into one heavy seed. The
      reclamation crews walked behind it with lead baskets. They had finished thirty fields when the wages stopped.
    primary: >-
      Sows an acre, which blooms overnight and is free of radiation by the next dusk. The seed heads must be carried
      off, and give 10 rads an hour unless shielded.
    statistics: >-
      Clears all radiation from the soil within 15 hexes in a day. The seed heads do 1d6 damage an hour to anyone who
      carries them unshielded.
    charges: 12
    effect: >-
      Rootlets go in under the nails and flower at the collar. 1d injury, but the victim sheds half of any accumulated
      rads.
    activation: >-
      Grey shoots crack the ground on every side, and open into poppies that are faintly blue in the shade. They are
      thickest where you slept last night.
    secondary:
      - Sprouts one test bloom, whose colour grades the soil from safe to deadly
      - Seals a hot object of up to 5 lbs. in a gall of woody lead
      - Withers everything that it has sown, into good compost
    serendipity: >-
      One seed head in a jar gives enough light to read by for ninety years, and nothing will steal from a pack that has
      one in it.
    clues:
      - A radiation counter goes quiet beside it. It soaks up contamination.
      - There is pollen in every crevice, and the pollen is oddly heavy. It has to do with some engineered plant.
      - It was found in the only patch of living earth for a day's walk. It makes land fit to farm.
      - It leans toward craters the way a seedling leans toward a window. It feeds on what the bombs left.
    skills: [Farming, Gardening, Biology, Hazardous Materials, Bioengineering]
    class: biologist

  - id: glass-burrow
    line: Melts sand to build you a safe glass shelter
    yes: ground makes guard heat
    no: machines far water life sky tells moves fight poison flesh mind speech dead time
    use: Survival equipment, for making camp.
    truth: >-
      It blows a dune into a bubble, as a glazier blows a bottle, with a crooked neck to crawl in by. Refugees left one
      at the end of each day's march. From high ground at sunrise you can still see the whole road that they took, and
      where it stops.
    primary: >-
      In 5 minutes, fuses sand or grit into a dome for six people, with DR 12 and HP 60. It is cool enough to enter in
      10 more, and is permanent.
    statistics: Makes a permanent dome 3 hexes across in 5 minutes. It keeps out storms, and takes 80 damage to breach.
    effect: The dust on the victim flashes to glaze. 2d burning, and -2 DX until it has been chipped off.
    activation: >-
      The grit underfoot runs orange and swells up over your heads, ticking as it cools. It is very quiet inside. There
      is a shelf.
    secondary:
      - Welds a door into its frame with a bead of slag
      - Turns out a bottle, a bowl or a sharp little knife
      - Lays a yard-wide path of crust across quicksand
    serendipity: Stopped halfway, it makes a lens as wide as a table, which will do for a telescope or a solar forge.
    clues:
      - Grains that touch it come away as tiny clear beads. It fuses whatever it stands on.
      - Etched on it is a plan of one round room, with six figures lying down. It provides somewhere to sleep.
      - It starts to warm whenever the wind rises. It was made with storms in mind.
      - It breathes out, slowly and for a very long time. It inflates something much bigger than itself.
    skills: [Architecture, Masonry, Artist, Engineer]
    class: nomad

  - id: green-skin
    line: Turns your skin to leaf, so you need no food
    yes: user life flesh
    no: machines far ground water tells moves fight heat poison mind speech dead time
    use: A medical device, to do with hunger.
    truth: >-
      A famine ministry's last answer, issued when there was no grain left to ration. Whole towns took it and lay down
      together on the south side of a hill. Most got up again when the harvests came back.
    primary: >-
      For a month, the user needs no food on any day with 4 hours of sun on bare skin. Water is still needed, and the
      user is at -1 DX before dawn.
    statistics: >-
      For a month, the persona needs no food, and regains 1d4 Hit Points for each day spent in the open without armour.
    effect: >-
      The victim buds all over. 1d injury, and roll Will each minute in sunlight to do anything but stand and face it.
    activation: >-
      A green flush spreads up the nearest arm, forking into veins. Its owner turns toward the light, and for the first
      time in years is not hungry.
    secondary:
      - Closes a cut with bark, which stops bleeding at once
      - Lets the user drink by standing barefoot in damp earth
      - Brings on an autumn, in which any graft or parasite is shed
    serendipity: >-
      A treated person gives off fresh air. One of them and a bright lamp will keep three people alive in a sealed room.
    clues:
      - The hand that holds it smells of cut grass for hours. It puts something vegetable into you.
      - Its picture of a person has no mouth, and has arms spread wide. It replaces eating.
      - Nobody who sits near it wants supper. It acts on the body's need for food.
      - A callus that touched it has grown a tiny, perfect stem. It rewrites skin.
    skills: [Physician, Physiology, Biology, Bioengineering, Gardening]

  - id: seed-sleep
    line: Dries your body to a husk, safe from poison
    yes: user guard poison flesh
    no: machines far ground life sky tells makes moves fight heat mind speech
    use: Emergency equipment, for waiting out a disaster.
    truth: >-
      There is a world whose air turns deadly every seventh year. Its people thought nothing of it. They folded up
      small, were stacked in the loft, and woke with the rains. They left it here as a kindness, when they saw what we
      were building.
    primary: >-
      In a minute, dries a willing user to a 15-lb. husk that is immune to poison, disease, radiation and vacuum, and
      does not age. An hour's soaking revives it.
    statistics: >-
      A willing persona becomes a husk of a tenth of their weight, proof against poison, disease and radiation. An hour
      in water restores them.
    effect: >-
      One arm goes as light and brown as a seed pod. It is crippled until soaked for an hour, and the victim loses 1d
      FP.
    activation: >-
      There is a long breath of steam. Somebody's lunch, and the glove that was nearest, are suddenly as light as paper
      and will keep for ever.
    secondary:
      - Preserves 50 lbs. of meat or fruit indefinitely
      - Halts the venom in a bitten limb for a day
      - Wakes a husk on a date that was set beforehand
    serendipity: A dried friend fits in a rucksack, pays no fare and shows on no scanner as alive.
    clues:
      - A brittle beetle that was stuck to it walked off when it got damp. It suspends life.
      - Your lips crack after a minute beside it. It takes the moisture out of flesh.
      - It shows a figure curling smaller and smaller under a black cloud. It is a way to outlast bad air.
      - Its timer is marked in what must be decades. Its user expected a long wait.
    skills: [Physician, Physiology, Poisons, NBC Suit, Hazardous Materials]

  - id: ash-moths
    line: Breeds moths that map radiation for miles
    yes: far life tells makes poison
    no: user machines ground water fight heat flesh mind speech dead time
    use: Survey equipment, for dangerous country.
    truth: >-
      It hatches a hundred white moths at dusk and lets them go. Those that return settle on the ground in the shape of
      the country, each one darkened by what it flew through. The gaps in the map are the places to be most afraid of.
    primary: >-
      Overnight, maps all radiation and toxins within 8 miles. Anyone who follows the map gets +4 to Survival and
      Navigation to avoid them.
    statistics: >-
      Overnight, maps every radioactive or poisoned area within 12 kilometres, to the nearest 10 hexes. It needs a
      spoonful of sugar for each brood.
    effect: The brood hatches in the victim's clothes and takes samples. 1d injury, and blindness for 1d seconds.
    activation: >-
      Soft white wings pour out and away. Minutes later a few come back and arrange themselves at your feet. The one
      that stands for here is grey.
    secondary:
      - Hatches one moth to taste a meal, which blackens if it is tainted
      - Sends a moth to find whoever last wore a given garment
      - Spins 10 yards of strong silk from the spent cocoons
    serendipity: The moths cannot resist a working lamp. Any that come home singed have found somebody with electricity.
    clues:
      - Something inside rustles at dusk, and is still by morning. It houses night insects.
      - It leaves a fine scaly dust, which darkens near old bomb sites. It tests for contamination.
      - Crumbs laid near it get arranged into the shape of the local hills. It makes maps.
      - It counts something out, and counts a smaller number back. It sends scouts, and expects to lose some.
    skills: [Cartography, Navigation, Biology, Hazardous Materials, Animal Handling]
