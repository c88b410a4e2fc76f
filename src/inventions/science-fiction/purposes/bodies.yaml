skills: [Physiology, Physician, Diagnosis]

purposes:
  - id: inheritance
    line: Copies a corpse's secrets into your mind
    yes: user tells mind dead
    no: machines far ground water life sky makes fight guard heat poison speech
    use: A device for learning.
    truth: >-
      On a ship that took forty generations to arrive, nobody could be allowed to die with the only knowledge of the
      pumps. Each apprentice sat with it beside the body. By landfall the chief engineer could remember launch day, and
      being married to most of the crew.
    primary: >-
      Ten minutes with a brain that is dead less than a month gives its last day's memories, and its best skill at -2,
      until the next use. Roll Will or gain one of its quirks.
    statistics: >-
      From a body dead less than a month, the persona gains its last day's memories and one of its skills. Each use
      replaces the last.
    effect: >-
      The victim gets a dozen strangers' childhoods. Mentally stunned for 2d seconds, and answers to the wrong name for
      a day.
    activation: >-
      You remember where you left the key to the seed vault, and how your daughter laughed. It is some time before you
      recall that you have neither.
    secondary:
      - Stores one of the user's own memories, for anyone to try
      - Tells how long a body has been dead, to the hour
      - Lends the user a dead person's language for a day
    serendipity: >-
      The hands remember too. The user can write the dead person's signature, and tap out codes that they never knew
      they knew.
    clues:
      - After handling it, you tie a knot that you were never taught. It passes on what others knew.
      - It shows two heads joined by a line, and one has its eyes closed. It takes something from the dead.
      - It stirs near graves, but only recent ones. It needs a brain that has not gone far.
      - It makes you homesick for a corridor. There are other people's memories in it.
    skills: [Psychology, Brain Hacking, Forensics, Teaching, Meditation]

  - id: second-draft
    line: Regrows you from pond water when you die
    yes: user water makes dead
    no: machines far ground sky tells moves fight heat poison speech time
    use: Medical equipment, for the very worst cases.
    truth: >-
      It draws no line between a person and a recipe. Left in a pool, it waits for its owner's heart to stop, and starts
      again from the scum. The result wades ashore in nine days, with no scars and no navel, wanting to know what went
      wrong.
    primary: >-
      If the one registered user dies, it regrows them in 9 days in at least 200 gallons of water. They remember
      everything up to the last time that they touched it.
    statistics: >-
      If its one registered persona dies, it regrows them in 9 days in a pool. They lose 1 CON, and all experience since
      they last touched it.
    charges: 3
    effect: It takes a generous sample. 1d+2 injury, in a neat plug from the thigh.
    activation: >-
      Something pricks your thumb. In the nearest canteen the water clouds and thickens, and by evening there is a very
      small ear in it, just like yours.
    secondary:
      - Grows a pint of the user's own blood in a bucket
      - Shows whether its registered user is alive, at any distance
      - Makes a lifeless double of the user in 3 days
    serendipity: It leaves out whatever was not in the recipe, such as a tracking implant, a brand or an addiction.
    clues:
      - It beats in time with the last person to touch it. It is waiting for that pulse to stop.
      - It strains toward standing water, and the greener the better. It needs a pool to work in.
      - Three skeletons lay near it, with the same crooked finger. They were all one person.
      - It takes a flake of skin from everyone, and files it. It keeps the pattern of a body.
    skills: [Bioengineering, Biology, Surgery, Pharmacy]

  - id: scrap-surgeon
    line: Builds you new limbs out of broken machines
    yes: user machines makes flesh
    no: far ground water life sky tells moves fight guard heat poison mind speech dead time
    use: A medical device, for serious injuries.
    truth: >-
      An army hospital's answer to running out of everything. It looks at the stump, looks round the battlefield, and
      makes do. Veterans knew each other by the indicator lamps in their wrists, and on cold mornings some had to be
      started by a friend.
    primary: >-
      In an hour, replaces the user's lost or crippled limb from 20 lbs. of machinery. The new one has DR 4 and +2 ST,
      and is repaired rather than healed.
    statistics: >-
      In an hour, replaces one lost limb from 10 kilograms of machinery. The first adds 1 to PSTR, and each one costs 1
      CHA.
    effect: It replaces a finger that was perfectly good. 1d injury, and the new one is part of the victim's own watch.
    activation: >-
      Wires whip out, strip the nearest gadget, and plait it into a hand. The hand goes round the party on its
      fingertips, looking for a vacancy.
    secondary:
      - Splints a broken bone with whatever rods are about
      - Numbs one limb completely for an hour
      - Draws out bullets and shrapnel, and keeps them for later
    serendipity: >-
      A limb keeps a little of its old trade. One that was made from a safe can feel the tumblers in any other.
    clues:
      - It counts your arms and legs, and seems let down. It is meant for people who are short of one.
      - It sorts loose junk into things like knuckles and things like tendons. It makes anatomy out of hardware.
      - It smells of both antiseptic and axle grease. It joins flesh to metal.
      - The skeleton beside it had a shin made from a bicycle, and the bone had healed round it. It fits replacements.
    skills: [Surgery, Mechanic, First Aid, Machinist, Scrounging]
    class: veterinarian

  - id: herd-sense
    line: Reads the minds of beasts for miles around
    yes: far life tells mind
    no: machines ground water sky makes moves fight guard heat poison flesh dead time
    use: Equipment for studying wildlife.
    truth: >-
      The visitors spent sixty years surveying this planet's opinions, and weighted them by head. Humanity appears in a
      footnote. Whoever uses their instrument knows what every rat and vulture knows, which is where the water is, what
      is dying, and which way not to go.
    primary: >-
      With a minute's concentration, senses the hunger, fear and surroundings of all animals within 3 miles. Gives +4 to
      Survival, Tracking and Animal Handling for an hour.
    statistics: >-
      For an hour a day, the persona knows the place and mood of every animal within 5 kilometres, and cannot be
      ambushed by one.
    effect: >-
      The victim is forty thousand ants. Roll Will-3 or be dazed for 1d minutes, carrying small things to a corner.
    activation: >-
      You are under a stone, and on the wind, and in a burrow with six young. From one of those places you are watching
      the party, and picking out the slowest.
    secondary:
      - Picks out one animal, and follows its senses for 10 minutes
      - Tells whether a creature is a beast, a person or a machine
      - Lets one animal feel that the user means no harm
    serendipity: Where every creature is keeping very still, somebody is lying in wait. It finds snipers by the hush.
    clues:
      - Holding it, you badly want to eat a beetle. It lets in the appetites of other creatures.
      - You flinch, and a moment later birds go up from a distant ridge. It shares what animals feel, a long way off.
      - Behind your eyelids it puts thousands of drifting sparks, thickest at the waterholes. It keeps track of living minds.
      - The dog looks at its holder with sudden embarrassment. It makes a beast's thoughts known.
    skills: [Animal Handling, Naturalist, Tracking, Veterinary, Psychology]

  - id: blind-spot
    line: Shields you by wiping an enemy's memory
    yes: fight guard mind
    no: machines far ground water life sky tells makes moves heat poison flesh speech dead time
    use: A personal defence.
    truth: >-
      It was made by a small, slow, delicious species, which no predator on its world has ever heard of. Anything that
      means its bearer harm loses the last few seconds, over and over. Nobody knows whether they ever came here, though
      the question has been settled several times.
    primary: >-
      For a minute, any living foe within 20 yards must roll Will-4 each second to remember that the user exists. It
      ends if the user attacks, and works once an hour.
    statistics: >-
      For 30 units, each living foe within 10 hexes must roll MSTR or less on 1d30 to act against the persona. Attacking
      ends it, and it works once an hour.
    effect: The victim loses the last 1d hours, and friends must roll IQ to recall the victim's name until morning.
    activation: >-
      You find a strange artifact. It is odd that your hands are already on it, and that somebody has been taking notes
      in your writing.
    secondary:
      - Takes one minute of memory from a willing person
      - Pulses when someone nearby is thinking of harming the user
      - Gives back everything that it has taken from one mind
    serendipity: A toll keeper who means to rob you counts as a foe, and so does anyone to whom you owe money.
    clues:
      - You have counted the party twice, and left out whoever was holding it. It makes its bearer slip the mind.
      - It has been labelled “new find” five times by the same person. It erases memories.
      - The angrier you get with it, the harder it is to recall why. It defends itself against ill will.
      - It lay in a predator's den, beside someone who had died of old age. It kept its owner from being noticed.
    skills: [Stealth, Psychology, Hypnotism, Shadowing, Brainwashing]
    class: spie

  - id: any-air
    line: Remakes your lungs for water or poison gas
    yes: user water poison flesh
    no: machines far ground life sky tells moves fight heat mind speech dead time
    use: Medical equipment, for hostile places.
    truth: >-
      It was cheaper to alter the settlers than the planets. It tastes whatever you will have to breathe, and spends a
      bad quarter of an hour making you native to it. There are said to be people at the bottom of the reservoirs who
      never came up to be changed back.
    primary: >-
      In 15 painful minutes, adapts the user to breathe one sampled liquid or gas, as well as air, for 24 hours. It
      costs 2 FP.
    statistics: >-
      After 15 minutes and 1d4 damage, the persona can breathe one sampled liquid or gas for a day, unharmed by any
      poison in it.
    effect: >-
      The victim is fitted for the air of somewhere else, and suffocates for 2d seconds, breathing out something violet.
    activation: >-
      It takes a sniff of the nearest puddle. Three slits open tidily under somebody's jaw, and the puddle begins to
      look inviting.
    secondary:
      - Names whatever is in the air, and how long a person would last in it
      - Clears smoke, dust or water from a casualty's chest
      - Lets the user hold one breath for 20 minutes
    serendipity: >-
      An adapted user breathes the stuff out again for a few minutes afterwards, and can carry a chestful of sleeping
      gas past any search.
    clues:
      - It sips at smoke, fog and soup alike, and then considers your chest. It matches a body to its surroundings.
      - Your neck itches in three lines on each side. It gives people gills.
      - It was found in a flooded, reeking tunnel, among beds. Its owners lived where nobody could breathe.
      - Its trade mark is a figure throwing away a gas mask. It makes filters needless.
    skills: [Swimming, Scuba, Poisons, Bioengineering, Hazardous Materials]

  - id: counsel-tree
    line: Grows a dead friend's mind in a talking tree
    yes: life makes mind speech dead
    no: user machines far water sky moves fight guard heat poison time
    use: Funeral equipment.
    truth: >-
      The first colony had no graveyards, only orchards that gave advice. The dead come up within the week, and speak by
      rubbing their leaves together. They are just as they were, but slower to take offence, and more and more
      interested in the rain.
    primary: >-
      Planted with a body dead less than a week, it raises in 3 days a tree with that person's memories, IQ and mental
      skills. The tree can speak, and lives for centuries.
    statistics: >-
      A body dead less than a week becomes, in 3 days, a speaking tree with the same INT, memories and knowledge. It has
      50 Hit Points and cannot move.
    charges: 7
    effect: >-
      It starts early. Roots pin the victim's feet, for 1d injury and a ST roll to pull free, and a twig repeats their
      thoughts aloud.
    activation: >-
      A sapling shoulders out of the ground where something once died. Its leaves hiss together, and what they say,
      quite clearly, is what a lizard would.
    secondary:
      - Takes a cutting that can be carried in a pot, and whispers
      - Keeps a body fresh for a month, until good ground is found
      - Lets the user understand any such tree, in whatever language it died
    serendipity: >-
      The fruit carries a little of what the tree knows. One from a surgeon steadies the hands for an afternoon.
    clues:
      - Dry sticks put out buds near it, and the buds murmur. It gives plants a voice.
      - It measures anyone who lies still, and then tests the soil. It is used at burials.
      - Its emblem is a sleeper, with roots where the hair should be. It moves a mind into something that grows.
      - It came from a grove where every trunk has a name and a bench. People went there to visit someone.
    skills: [Gardening, Biology, Theology, Psychology, Herb Lore]
