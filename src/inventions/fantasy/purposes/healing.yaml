skills: [Esoteric Medicine, Physician, First Aid, Diagnosis]

purposes:
  - id: wound-orchard
    line: Heals a wound by passing it to a tree
    yes: heal green
    no: price dead beast water fire night words road war learn shape stone far hide house sleep
    use: A cure for injuries.
    truth: >-
      A tree can take forty years to get over what would kill a man by morning. The foresters who made this asked
      leave first, and afterwards each patient tended the tree that had taken his hurt. There is an oak at Marl with a
      spear thrust through its heart, and the family still come every spring to dress it.
    primary: >-
      With the patient's back against a grown tree for a minute, one wound of any size passes into the trunk. No tree
      will take a second. If it is felled within a year, the wound returns.
    statistics: >-
      Restores all the Hit Points lost to one attack, given a minute and a grown tree. Each tree serves once.
    effect: >-
      It runs backwards, and the victim gets an old axe cut from the nearest tree. They take 1d+2 cutting, and bleed
      sap.
    activation: >-
      Everyone's scars slide a little way across their skin. Somewhere close a branch groans, and sheds its leaves.
    secondary:
      - Tells the age and soundness of any timber
      - Stops bleeding with a smear of resin
      - Makes any cutting take root
    serendipity: The bark keeps the exact shape of the wound, and a court can match it to the blade.
    clues:
      - A scratch on your hand has gone, and there is one just like it on the nearest stem.
      - Boughs bend towards it gravely, like people offering to carry something.
      - Foresters touch their caps to it, and one shows you where the axe once slipped.
      - Your oldest scar feels loose, as if it could be lifted off and put elsewhere.
    skills: [Herb Lore, Naturalist, Gardening, Surgery]
    class: veterinarian

  - id: wax-surgeons
    line: Sends bees to heal a sleeper, by night only
    yes: beast heal sleep night
    no: price dead water fire words road war learn shape green stone far hide harm house
    use: A kind of surgery.
    truth: >-
      An anchoress told her bees all the troubles of the parish, as one should, and at last they decided to do
      something. They come after dark to anyone lying hurt and asleep, and rebuild what is missing in wax, cell by
      cell. It is flesh within the month, though her patients were always careful about sitting near the stove.
    primary: >-
      One sleeping patient a night regains 3d HP, and a crippled limb is made sound. If they wake before dawn the
      swarm leaves, and half is lost.
    statistics: One sleeping persona a night regains 3d8 Hit Points and the use of a crippled limb.
    effect: >-
      The swarm decides that the victim's ears and nostrils are wounds. They take 1d-2 toxic, and are deaf until the
      wax is picked out.
    activation: >-
      A drowsy hum fills the air. Hundreds of bees walk out of nowhere and go over everybody, pausing at each bruise.
    secondary:
      - Leaves a spoonful of honey each morning, which keeps a cut from festering
      - Hums a willing person to sleep through any pain
      - Leads the way to the nearest wild hive
    serendipity: They will patch anything that is put to bed under a blanket, including a lute or a cracked helmet.
    clues:
      - Yesterday's cut was sealed over in the night, with work too fine for any needle.
      - After dark there is a murmur in it, as of a great many small wings warming to their work.
      - Look closely at that healing graze. The new skin is all hexagons.
      - A sweetness hangs about it, with something of the sickroom underneath.
    skills: [Surgery, Animal Handling, Veterinary, Pharmacy, Naturalist]
    class: veterinarian

  - id: fever-kindling
    line: Cures a fever by drawing it out as a flame
    yes: heal fire
    no: price dead beast water night words road war learn shape green stone far hide harm house sleep
    use: A remedy for sickness.
    truth: >-
      In the winter of the spotted plague, the town of Harrowmouth had burnt its last door, and only the sick were
      warm. A barber went out on the ice to ask for help, and came back with this. Each fever that he drew came away as
      a small blue flame, and the living sat round them until the thaw.
    primary: >-
      Three times a day, ends any fever or infection in ten minutes. It becomes a flame that needs no fuel, and lasts
      as many days as the illness would have. Anyone burnt by it rolls HT or catches the disease.
    statistics: >-
      Three times a day, cures one disease. The flame that is left burns for 1d10 days and infects anyone whom it
      touches.
    effect: The victim is given a fever left over from somebody else, and is at -3 to DX and IQ for 1d hours.
    activation: >-
      Every forehead goes deliciously cool. Little blue tongues of fire lift from the party's breath, and bob away
      along the ground.
    secondary:
      - Shows who is sickening, a day before they know it
      - Keeps the bearer from heatstroke
      - Scorches bedding and clothes clean of contagion without marking them
    serendipity: Each disease burns with its own colour, and poison will not light at all, which can prove a murder.
    clues:
      - Against your brow it feels like your mother's hand.
      - When someone coughs, a spark jumps from their lips towards it.
      - It takes the warmth from flushed cheeks, but shows no interest in a hot stone. It wants only unhealthy heat.
      - The tinder in your pouch is smouldering, and the ache has gone from behind your eyes.
    skills: [Pharmacy, Herb Lore, Fire Eating, Physiology, Poisons]

  - id: death-at-the-door
    line: Bars Death from a house while a tale is told
    yes: dead house words
    no: beast water fire night road war learn shape green stone far harm sleep
    use: A reprieve for the dying.
    truth: >-
      Death arrives at the end of everything, and so has never heard how anything begins. This lets him hear a tale
      through the door, and he will stand on the step as long as it lasts. A weaver's family once kept it up in turns
      for twelve days until the physician came, and say that he laughed twice.
    primary: >-
      While somebody in a building tells a story, nobody in it can die. The teller rolls Public Speaking each hour, at
      a cumulative -1; a new teller starts afresh. On a failure, all postponed HT rolls are made.
    statistics: >-
      Nobody in the building can die while the story lasts. The teller makes a CHA roll each hour, a step harder every
      time.
    effect: >-
      The victim sees who is listening. They make a Fright Check at -4, and dare not stop talking for 1d minutes.
    activation: >-
      There comes one soft knock. Then someone very tall is heard settling down outside, with a creak of the knees, to
      listen.
    secondary:
      - Keeps a speaker's voice fresh all night
      - Tells how many hours a dying person has left
      - Supplies the forgotten next line of any tale or ballad
    serendipity: >-
      While he is on the step he is nowhere else in the parish, as the people in a nearby shipwreck once found.
    clues:
      - Break off in the middle of an anecdote, and the silence is impatient.
      - A moth that should have died hours ago is still going, and falters whenever you stop talking.
      - Under a roof, it makes you sure that somebody is waiting outside, and in no hurry.
      - The words "and then" make it tremble. It dreads "the end".
    skills: [Public Speaking, Literature, Poetry, Theology, Fast-Talk]

  - id: salmon-cure
    line: Heals the maimed by making them river salmon
    yes: heal shape beast water
    no: dead fire night words war learn green stone far hide harm house sleep
    use: A treatment for what cannot otherwise be mended.
    truth: >-
      A fish has no hand to have lost, and when it turns back it has forgotten that the man had. The weir-keepers of
      the Ennet put their maimed into the river with this and lifted them out whole nine days later. Nobody in that
      valley has eaten salmon since, though it is poor country and the river is thick with them.
    primary: >-
      A willing patient laid in running water becomes a salmon for nine days, then comes ashore with all limbs, eyes
      and HP restored. Until then they have 4 HP, and there are otters.
    statistics: >-
      After nine days as a fish with 4 Hit Points, the patient returns with full Hit Points and every lost part.
    effect: The victim grows gills for 1d minutes, and suffocates unless their head is put in water.
    activation: >-
      The air turns cold and quick, like a current. Silver scales flash along every old injury, and legs feel inclined
      to join.
    secondary:
      - Lets the bearer stay under water for ten minutes
      - Gives the taste of everything that lies upstream
      - Allows one standing leap a day of three times the usual height
    serendipity: A salmon can go in by a castle's water gate, and be a person again on the inside.
    clues:
      - A single bright scale has grown over an old nick in your thumb.
      - Near it you feel the pull of the nearest stream, and know that you would be better there.
      - The lame are drawn to it, and rub the sides of their necks as they look.
      - The shadow of a heron goes over, and your whole body tries to dart under a bank.
    skills: [Swimming, Fishing, Physiology, Naturalist, Veterinary]
    class: biologist

  - id: gold-setting
    line: Heals bones with gold that you must give up
    yes: price heal stone
    no: dead beast water fire night words road war learn green far hide harm house sleep
    use: A bonesetter's aid.
    truth: >-
      Coins laid on a broken limb sink through the skin and run into the cracks, and the bone is never so weak again. A
      queen spent her whole dowry through it, and then her crown, on a man whom she had taken down from the wheel. He
      walked. Where he is buried has been kept very quiet.
    primary: >-
      Sets any fracture in a minute, curing a crippled limb and 2d HP. It consumes gold worth a month of the user's
      cost of living. That limb then takes twice the injury to cripple.
    statistics: Restores 2d10 Hit Points and mends one broken bone, using up 30 grams of gold.
    effect: >-
      It takes whatever gold the victim has, and uses it to fuse a healthy knee. They are at half Move for 1d days.
    activation: Purses grow hot and light. A yellow gleam runs about under everybody's skin, tracing out the bones.
    secondary:
      - Tells true gold from false by touch
      - Shows a hidden fracture as a dark line
      - Stops a bad tooth for the price of an earring
    serendipity: No toll-keeper has ever thought to search inside a shin.
    clues:
      - The ring on your finger is thinner than it was, and that finger has stopped aching.
      - Anything that you ever broke throbs near it, hopefully.
      - It clings to a full purse and sulks beside copper. Whatever it does, it is not done cheaply.
      - A cracked mutton bone left by it has a hair of bright yellow along the crack.
    skills: [Jeweler, Surgery, Metallurgy, Physiology, Merchant]
