skills: [Housekeeping, Cooking, Savoir-Faire, Bartender, Electrician, Professional Skill]

purposes:
  - id: uncooker
    line: Turns a burnt dinner back into raw ingredients
    yes: things nature home
    no: people moves harm sound fools outdoors user crowd far weather obey
      body hard show air fight doctor travel law sleep stage
    use: A kitchen aid, for when dinner has gone wrong.
    truth: >-
      An uncooker, made for a chef who could not bear to be seen making a mistake. It runs any dish backwards, from
      burnt to done to raw. It has to be watched, for an omelette left too long becomes eggs, and then a hen.
    primary: >-
      Undoes an hour of cooking, burning or rot each second, on up to 20 lbs. of food within a yard. After a full
      minute, meat starts to get its owner back.
    statistics: >-
      Undoes two hours of cooking, burning or rot each unit, on up to 10 kg of food in its hex. After 30 units the meat
      wants to leave.
    effect: >-
      The victim's last three meals return to their ingredients, some of which have shells. 1d-2 injury, and roll HT or
      retch for 2d seconds.
    activation: >-
      Every ration in the party starts working backwards. The biscuits slump into flour, the cheese sloshes, and
      something in the sausage says moo.
    secondary:
      - Lists everything that went into a dish, including what fell in
      - Separates any mixed liquid into neat layers in a minute
      - Puts out a fire up to a yard across, and gives back the wood
    serendipity: It takes paper for a kind of pastry. A heap of ashes, given ten seconds, is a letter again.
    clues:
      - A crumb that lands on it turns soft and pale. It works on things that people eat.
      - A spent match left beside it has a pink head again. It puts something right after the event.
      - It smells of burnt toast, then of toast, then of dough. It takes things in the wrong order.
      - It perks up whenever somebody swears and sniffs the air. It was kept for emergencies at the stove.
    skills: [Cooking, Chemistry, Alchemy, Connoisseur, Biology, Poisons, Weird Science]

  - id: spring-cleaner
    line: Cleans a room by flinging the clutter out of the window
    yes: things moves air home
    no: people harm sound fools outdoors user crowd far nature weather
      obey body hard show fight doctor travel law sleep stage
    use: A cleaning appliance of unusual thoroughness.
    truth: >-
      A spring cleaner. Show it a room as the room ought to be, and from then on it puts out of doors whatever was not
      there at the time. Its last owner showed it the house before she married.
    primary: >-
      Memorises a room up to 10 yards across. On command, it flings everything that has arrived since out of the nearest
      opening, with ST 18, and polishes what is left.
    statistics: >-
      Memorises a room up to 5 hexes across, and on command throws out whatever has arrived since. A persona stays in
      with a hard PSTR roll.
    effect: >-
      The victim is found to be dirt. They are scoured for 1d-1 corrosion, thrown 1d yards towards the nearest exit, and
      left smelling of lemons.
    activation: >-
      A wall of suds sweeps outwards, driving dust, litter and the smaller members of the party before it. The ground
      behind is too shiny to stand on.
    secondary:
      - Lifts any stain out of cloth, along with the pattern if left too long
      - Drives every flea, moth and mouse out of a building in an hour
      - Waxes 5 yards of floor so well that crossing it takes a DX-3 roll
    serendipity: >-
      Shown a bedroom at dusk, it throws out any assassin who calls in the night, and washes the window after him.
    clues:
      - There is a perfect circle on the ground around it with no dust in it. It dislikes mess.
      - Move a pebble near it, and the pebble is soon back. It remembers where things belong.
      - Your fingerprints fade from it as you watch, with a faint tut. It removes all trace of people.
      - Loose litter is edging away from it, towards the way out. It gets rid of things by force.
    skills: [Housekeeping, Hazardous Materials, Forensics, Chemistry, Liquid Projector, Search, Mechanic]

  - id: guest-remover
    line: Makes a whole houseful of guests decide it is time to go
    yes: people crowd obey
    no: things harm sound outdoors user far nature weather body hard show air fight doctor travel law sleep home stage
    use: An aid to entertaining, for the end of the evening.
    truth: >-
      A hostess's last resort. It fills visitors with a conviction that it is late, that they have a long way to go and
      that they may have left something on the stove. They always write afterwards to say what a lovely time they had.
    primary: >-
      Everyone within 10 yards whom the user has not named must roll Will-3 each minute, or make their excuses and go
      home. It has no effect once blows have been struck.
    statistics: >-
      Each minute, everyone within 5 hexes whom the user has not named must make a hard MSTR roll or go home. It is no
      use once combat has begun.
    effect: >-
      The victim cries "Is that the time?", shakes hands all round and walks off briskly for 1d minutes, in somebody
      else's coat.
    activation: >-
      The light turns grey and late, and a clock strikes thirteen somewhere. Everybody is on their feet, patting their
      pockets and saying that they really must be going.
    secondary:
      - Makes a house look dark and empty to anyone coming up the path
      - Whispers the name of whoever is at the door, and what they want to borrow
      - Makes one seat so uncomfortable that nobody can stay in it for a minute
    serendipity: Bailiffs, ghosts and head colds all count as visitors. Each takes about an hour to find its hat.
    clues:
      - It gives a small, stifled yawn, and so does everybody else. It works on a whole company at once.
      - Your coat has somehow got itself over your arm. It wants people to be ready for the outdoors.
      - Near it, every timepiece runs about two hours fast. It would like you to think that it is late.
      - It bristles when someone starts a long story. It was made for a person who had heard them all.
    skills: [Savoir-Faire, Diplomacy, Psychology, Carousing, Hypnotism, Fast-Talk, Intimidation]

  - id: lost-property
    line: Makes lost belongings fly back from miles away
    yes: things moves far air
    no: people harm sound fools outdoors user crowd nature weather obey
      body hard show fight doctor travel law sleep home stage
    use: A finder of small belongings.
    truth: >-
      It calls home whatever its holder has lost, by the shortest route and at some speed. It was meant for spectacles
      and thimbles. Owners were warned not to dwell on their tempers, their youth or their first husbands.
    primary: >-
      Summons one object of up to 5 lbs. that the user once owned, from up to 10 miles away. It comes in a straight line
      at Move 20, and catching it takes a DX roll.
    statistics: >-
      Fetches one object of up to 2 kg that the user once owned, from up to 15 km away. Catching it takes a normal DEX
      roll, and a miss costs 1d4 Hit Points.
    effect: >-
      Everything that the victim ever dropped behind furniture comes back at once. 1d crushing from the small change,
      and 1d-3 impaling from the pins.
    activation: >-
      There is a distant whistling, and it begins to rain odd socks, keys and buttons. Each of them is horribly familiar
      to someone.
    secondary:
      - Tugs gently towards the other half of any pair
      - Says who last moved an object, in an accusing tone
      - Marks one possession, which shouts if it is left behind
    serendipity: >-
      Arrows count as lost once they have been shot. They come back blunt end first, through whatever has got behind
      them.
    clues:
      - A button that you have not seen for years is lying beside it. It fetches things from elsewhere.
      - It murmurs something with the tune of "Where did you have it last?" It helps the forgetful.
      - Give a coin away, and the coin leans back towards you. It knows what belongs to whom.
      - A thimble whizzes past your ear, and stops dead beside it. Small things come to it very fast.
    skills: [Search, Scrounging, Tracking, Observation, Filch, Fortune-Telling]

  - id: night-nurse
    line: Sings a baby to sleep, floating snugly in mid-air
    yes: people sound air sleep
    no: things moves harm fools outdoors user crowd far nature weather body hard show fight doctor travel law home stage
    use: A piece of nursery equipment.
    truth: >-
      A night nurse, built for a queen who had triplets and a war on. It rocks, hums and tucks in anything that is
      making a fuss. It takes everyone under three hundred years old for a baby.
    primary: >-
      One creature within 5 yards must roll HT-3 or sleep for eight hours, hanging snugly a foot off the ground. Injury
      wakes them. It can mind three at a time.
    statistics: >-
      One creature within 3 hexes must make a hard CON roll, or sleep in mid-air for eight hours. Any damage wakes it,
      and it can mind three at a time.
    effect: >-
      The victim is swaddled in their own clothes (ST 14 to break free), hoisted into the air and patted on the back
      until they burp.
    activation: >-
      The light dims, woolly stars wheel overhead, and a huge, soft voice starts on a song about a duck. Everybody's
      eyelids weigh a pound each.
    secondary:
      - Brings any drink to exactly blood heat
      - Lets the user hear a chosen sleeper's breathing from a mile away
      - Pads every edge and point within 2 yards, for -2 to cutting and impaling damage
    serendipity: >-
      It will rock anything that seems upset. Unstable explosives travel in its care over the worst roads without a
      murmur.
    clues:
      - Raise your voice and it goes "shh", very kindly. It was made to keep things quiet.
      - Whoever holds it starts to sway from foot to foot. It has a soothing rhythm to pass on.
      - There are tiny tooth marks on it, from someone with just two teeth. It was kept near the very young.
      - Your blanket has crept out of your pack and up to your chin. It thinks that you should be in bed.
    skills: [Housekeeping, Teaching, Singing, Hypnotism, First Aid, Psychology, Animal Handling]

  - id: peeler
    line: Slices the skins off potatoes for the cook
    yes: harm nature home
    no: people moves sound fools outdoors user crowd far weather obey
      body hard show air fight doctor travel law sleep stage
    use: A kitchen tool, and far too sharp to be called anything but a weapon.
    truth: >-
      A peeler for a palace kitchen. It takes the outside off anything near it in one long ribbon, and can do a sack of
      potatoes in a heartbeat. Its maker was asked to define a potato, and said that there was no need.
    primary: >-
      Strips the outer layer from one thing within 3 yards. Armour or hide loses 1d DR for good with each use; a target
      with no DR takes 2d cutting.
    statistics: >-
      Strips the outer layer from one thing within 2 hexes. Armour loses 50 from its Armour Rating for good, and bare
      flesh takes 2d6 damage.
    effect: >-
      The victim's outermost garment comes off in a single spiral, and a little of the victim with it. 1d cutting, and
      any armour loses 1 DR.
    activation: >-
      There is a brisk whirring, and the outside comes off everything within reach. Bark, paint and sleeves settle on
      the ground in long, beautiful curls.
    secondary:
      - Dices up to 10 lbs. of anything softer than wood
      - Takes out stones, pips and bones without breaking the skin
      - Carves any vegetable into a rose, a swan or a passable bust of the user
    serendipity: >-
      At its very finest it lifts one coat of paint at a time, whole, to show the picture or the map that lies beneath.
    clues:
      - A twig left beside it is suddenly white and bare. It takes the outside off things.
      - It is lying among thin, dry curls, each one unbroken. It works in a spiral, and takes pride in it.
      - It quivers at anything round and knobbly, including your head. It is looking for vegetables.
      - Your fingernails are shorter than they were, and very neat. There is an edge near it that you cannot see.
    skills: [Cooking, Knife, Leatherworking, Surgery, Force Sword, Machinist, Carpentry, Shortsword, Broadsword]
    weapon: 2d6
