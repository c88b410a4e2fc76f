skills: [Area Knowledge, Navigation, Cartography]

purposes:
  - id: drowned-ferry
    line: Sings up the dead to ferry you over water
    yes: dead water words road
    no: price beast fire night war learn heal shape green stone hide harm house sleep
    use: A way over rivers and seas.
    truth: >-
      The ferrymen of Osk swore that no passenger would ever be left on the bank, and the flood that took them did not
      release them from it. They come to the old hauling song, eight of them, with weed on the oars. They ask no fare,
      but they do like to hear how the town is getting on.
    primary: >-
      Once a day, a minute's singing at any shore brings a boat for twelve. It makes Move 4 in all weathers, and sinks
      gently when the last passenger is out.
    statistics: >-
      Once a day, summons a boat for twelve that crosses any water at 2 hexes a unit. The crew will not fight or come
      ashore.
    effect: >-
      Cold hands take the victim for cargo, and haul them 2d yards towards the nearest water. A Quick Contest of ST
      against 14 breaks their grip.
    activation: >-
      A low chorus starts up underfoot. The ground is suddenly awash, and a black prow noses up through it and waits.
    secondary:
      - Sounds the depth of any water in sight
      - Raises one thing that was dropped overboard, if it can be described
      - Makes a leaking hull tight until it next touches land
    serendipity: The crew know every wreck that they have rowed over, and what it was carrying.
    clues:
      - You catch yourself breathing in time with oars.
      - Hum near it, and several deep voices take the lower part. They seem to be waiting for the verse.
      - Wet footprints, eight pairs, stand patiently around it.
      - It drags towards the nearest shore, as though it had someone to meet there.
    skills: [Boating, Singing, Seamanship, Shiphandling, Exorcism]

  - id: goose-road
    line: Lets you travel as a goose; costs your name
    yes: price beast road shape
    no: dead water fire night war learn heal green stone harm house sleep
    use: A means of travelling by air.
    truth: >-
      A hostage queen had it made so that she could go home each autumn with the geese. It keeps the traveller's name
      as a pledge, and has never given one back. She was greatly loved in both countries, and in neither can anyone
      tell you what she was called.
    primary: >-
      The user and their gear become a greylag goose (air Move 14) until they land where they meant to. Everyone then
      forgets their name, and any Reputation goes with it. A new name must be worn for a month before it will pay for
      another flight.
    statistics: >-
      The persona flies as a goose at 8 hexes a unit until the journey ends, keeping their Hit Points. Nobody
      remembers their old name afterwards.
    effect: The victim's arms are wings for 1d minutes, too weak to fly with. Whatever they held is dropped.
    activation: >-
      Grey down whirls up from nowhere. Everyone's shoulders ache to be spread, and for a moment nobody can think what
      to call anyone else.
    secondary:
      - Gives the bearer an unfailing sense of north
      - Keeps one person as warm as eiderdown through a night in the open
      - Brings any passing skein down to graze close by
    serendipity: Curses and warrants that were made out in the old name can no longer find their owner.
    clues:
      - Your shoulder blades itch, and the horizon looks an easy distance.
      - A friend turns to speak to you while you hold it, and has to stop and think who you are.
      - Whenever birds go over, it grows lighter in your hands.
      - There is a small grey quill in your hair, and it hurts to pull it out.
    skills: [Flight, Naturalist, Weather Sense, Falconry, Aerobatics]

  - id: hearth-door
    line: Lets you travel by fire to a far-off house
    yes: fire road far house
    no: price dead beast water night words war learn heal shape green hide harm sleep
    use: A short cut between dwellings.
    truth: >-
      In the hill country a bride takes a coal from her mother's hearth to light her own, so that all the fires there
      are really one fire. A midwife who understood this had it made, and was never late again. She arrived in some
      four thousand kitchens, beating out her hem.
    primary: >-
      Once a day, the user and two companions step unburnt into a lit hearth, and out of any other within 200 miles at
      which the user has eaten. If that one is cold, nothing happens.
    statistics: >-
      Once a day, moves three personas between two lit hearths up to 300 kilometres apart. The user must have eaten at
      the far one.
    effect: The victim drops out of the nearest chimney or smoke hole, for 1d burning and 1d-2 crushing.
    activation: >-
      Every flame nearby stands tall and parts like a curtain. Beyond it a strange family looks up from supper.
    secondary:
      - Tells whether a hearth that the user knows is burning now
      - Keeps one coal alive in a pocket for a month
      - Lets the bearer breathe smoke as if it were air
    serendipity: >-
      A pot or a parcel can be handed through without using up the day's crossing, so a besieged garrison might be fed.
    clues:
      - It smells of somebody else's cooking, and the dish keeps changing.
      - Smoke leans aside for it, leaving a gap about as wide as your shoulders.
      - Through a flame held close you can make out the legs of a table that is not here.
      - Your soles are sooty after you have carried it, like those of one who walks in ashes.
    skills: [Housekeeping, Body Sense, Cooking, Fire Eating, Masonry]

  - id: thorn-lodging
    line: Grows wayfarers a thorn house, by night only
    yes: road green house night
    no: price dead beast water fire words war learn heal shape stone far
    use: A shelter for the road.
    truth: >-
      When the abbey at Sallow Ford shut its doors on the plague pilgrims, its gardener walked out after them with
      this. At dusk it raises four walls and a roof of living blackthorn, with every spine turned outward. Her route
      can still be followed in spring, by the squares of white blossom a day's walk apart.
    primary: >-
      After sunset, grows a dry hut for eight from any soil in a minute. The walls have DR 6 and 40 HP a yard, and
      open only from inside. At dawn it slumps into an ordinary thicket.
    statistics: Raises a hut for eight between dusk and dawn. It takes 120 Hit Points of damage to breach a wall.
    effect: >-
      Briars lace the victim to the spot. Escape-2 or ten minutes of careful cutting frees them; tearing loose does 1d
      cutting.
    activation: >-
      The ground splits in a neat square. Black shoots race up on every side, and begin plaiting themselves into
      rafters.
    secondary:
      - Yields a double handful of sloes in any season
      - Stops a gap two yards wide with hedge until morning
      - Draws every splinter and barb out of a foot
    serendipity: Grown around somebody else, with the way in facing a cliff, it is a gaol until sunrise.
    clues:
      - Twigs left beside it are found woven together, with a proper corner.
      - It is dull all day, and stirs at about the hour when you would start looking for an inn.
      - Brambles turn their points away from whoever carries it.
      - Standing by it, you have the odd comfort of being out of the wind, with a bolt shot.
    skills: [Survival, Gardening, Herb Lore, Carpentry, Architecture]
    class: nomad

  - id: milestone-gossip
    line: Lets travellers ask milestones who went by
    yes: stone words road learn
    no: price dead beast water fire night war heal shape green hide harm house sleep
    use: A source of news on the road.
    truth: >-
      The old empire taught its milestones to count all who passed, and gave each warden of the roads one of these to
      hear the tally. No warden has come for six hundred years. The stones have gone on counting, under the moss, and
      each still begins by asking after the emperor.
    primary: >-
      Any milestone or boundary stone will answer three questions about who has passed it, when, and in which
      direction. It knows weight, gait and footwear exactly, but never looks as high as a face.
    statistics: >-
      A waymarker answers three questions about those who passed it. The answers are true, but describe nothing above
      the knee.
    effect: >-
      The victim is set as a waymark, and stands facing a vanished capital for 1d minutes. Will-2, each time they are
      struck, ends it.
    activation: >-
      There is a grinding like a throat being cleared under the hill. A slow voice begins to list carts, starting a
      very long time ago.
    secondary:
      - Gives the exact distance walked since morning
      - Shows the line of a buried road as a faint shine
      - Leaves a short message with a stone, for a traveller described by their boots
    serendipity: The stones still report to the imperial treasury, and can say where its last wagons turned off.
    clues:
      - Pebbles near it click together once for each person who walks past.
      - You know all at once how many paces you have taken today. It is interested in comings and goings.
      - With your ear against it you hear gravel, very nearly forming words.
      - It tugs at you beside a highway, and loses heart in open fields.
    skills: [Tracking, Geology, Masonry, Interrogation, Linguistics]

  - id: night-march
    line: Lets you travel in your sleep, by night only
    yes: road sleep night
    no: price dead beast water fire words war learn heal shape green stone hide harm house
    use: An aid to covering ground.
    truth: >-
      Salt carriers were paid by the load, and could not afford to lie down. With this at the head of the string they
      slept on their feet from dusk to dawn, and woke rested with ten leagues behind them. Villages on the salt road
      still leave their gates open at night, and think it wicked to wake a stranger.
    primary: >-
      From dusk, the user and up to six who hold on in file walk 30 miles along a chosen road, and get a full night's
      sleep. They step round hazards, but notice nothing. A touch on the face wakes them.
    statistics: >-
      Seven personas travel 50 kilometres of road in a night and count as fully rested. Any ambush on them succeeds.
    effect: >-
      The victim drops off at once and sets out for their birthplace at Move 3. They wake after 1d minutes, or when
      hurt.
    activation: >-
      Eyelids droop all round. The next thing anyone knows, they are a bowshot off, in single file and feeling much
      refreshed.
    secondary:
      - Heals blisters overnight
      - Wakes the bearer at a chosen landmark
      - Makes a pack feel half its weight until midnight
    serendipity: A companion who is too badly hurt to stand can be put in the file, and will walk as well as any.
    clues:
      - One yawn near it, and your left foot takes a step without you.
      - Whoever naps beside it wakes with muddy boots.
      - With your eyes shut you can feel every rut for a mile ahead. Open them, and it is gone.
      - Towards evening it grows restless, like a carter with a long way to go.
    skills: [Hiking, Dreaming, Packing, Autohypnosis, Teamster]
    class: nomad

  - id: sea-bargain
    line: Pays the sea your speech for a safe voyage
    yes: price water words road
    no: dead beast fire night war learn heal shape green stone hide harm house sleep
    use: A protection for ships.
    truth: >-
      The sea has no voice of its own, and everything that you hear on a beach was paid to it by somebody. This is how
      the island pilots struck the bargain, a year's speech for one calm crossing. Their widows were few, and their
      children went down to the shore to hear them talk.
    primary: >-
      Held over the side, it keeps one vessel from storm, reef and sea beast until her next port. The user is Mute for
      a year and a day, and cannot bargain again until then.
    statistics: >-
      One vessel ignores all weather and sea encounters until it makes port. The persona cannot speak for a year and a
      day.
    effect: The victim opens their mouth and only surf comes out. They cannot speak for 1d hours.
    activation: >-
      All the water in sight goes flat as slate. In the hush, something enormous waits to hear what it is being
      offered.
    secondary:
      - Cures seasickness at a touch
      - Sweetens a cask of brine each day
      - Lets the bearer pick out one voice from the waves, and hear what it last said
    serendipity: >-
      While the sea has a person's voice it uses it, and friends on any shore can hear what they are trying to say.
    clues:
      - A brimming cup will not spill while it is near, however you are jostled.
      - The ends of your words go missing, as though something were tasting them.
      - You wake hoarse after handling it, with salt on your lips.
      - Breakers are rolling somewhere inside it, and one of them is calling a child in to supper.
    skills: [Seamanship, Weather Sense, Merchant, Shiphandling, Gesture, Singing]

  - id: green-forgetting
    line: Grows grass to hide a traveller's tracks
    yes: green hide road
    no: price dead beast water fire night words war learn heal shape stone harm house sleep
    use: A way to throw off pursuit.
    truth: >-
      Three hundred bondsmen walked off an estate one harvest, with carts, and the lord's trackers found only a meadow
      that had not been trodden in years. The woman who went last was carrying this. She let it run too long, and the
      estate has had no road to it since.
    primary: >-
      For four hours a day, a summer's growth springs up behind a party of any size. Tracking them is at -10 wherever
      there is soil.
    statistics: For four hours a day, the expedition leaves no trail on soil. Pursuers must guess at every turning.
    effect: >-
      Turf closes over the victim's feet and climbs. They are at -3 DX until somebody spends 1d minutes cutting it
      away.
    activation: >-
      A green hiss runs over the ground. The way that the party came in is knee-deep in clover, and looks as if it
      always was.
    secondary:
      - Ages a patch of dug earth until it matches the rest
      - Replaces the bearer's scent with that of cut hay
      - Opens an overgrown path for an hour
    serendipity: Walk it round and round a bare field, and there is grazing for a whole troop of horse.
    clues:
      - Your last footprint has a daisy in it.
      - Lift it, and the flattened ground beneath springs up as if nothing had ever lain there.
      - It does nothing until you move, and then something rustles just behind your heels.
      - You keep wanting to glance over your shoulder, and each time you are reassured. Its owners were followed.
    skills: [Camouflage, Tracking, Stealth, Naturalist, Farming]
    class: spie
