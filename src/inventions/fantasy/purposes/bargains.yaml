skills: [Hidden Lore, Ritual Magic, Literature]

purposes:
  - id: lake-refuge
    line: Hides houses under a lake in time of war
    yes: hide water house war
    no: price dead beast fire night words road learn heal shape green stone far harm sleep
    use: A refuge for a whole settlement.
    truth: >-
      Lying where it did, Withy was burnt by every army that went either way, until its people got this from the lady
      of the marsh. At the first sight of banners a lake closes over the roofs, and life goes on beneath, dry and
      rather green. Several maps show only the lake, and one duke was granted the fishing.
    primary: >-
      Once a season, covers up to forty buildings with a real lake for as long as a month. Those inside have air and
      dim daylight, and may walk out. Anyone coming from outside finds only water and mud.
    statistics: >-
      Once a season, conceals forty buildings under water for up to a month. No search from outside can find them.
    effect: >-
      A private pond closes over the victim, and it has left out the air. They must hold their breath for 3d seconds,
      and drop what they carry to swim up.
    activation: >-
      A shining line climbs the air, past knee and chin, and meets overhead. Sounds go dull, and a perch swims by
      above you.
    secondary:
      - Raises a morning mist over ten acres
      - Keeps the rain off one roof, however holed
      - Sounds a muffled bell when soldiers come within five miles
    serendipity: Called up across the only road, over one shepherd's hut, it will stop a baggage train for a month.
    clues:
      - Ripples of light move on everything near it, as they do under a bridge.
      - From a few paces off, it seems to be lying in a puddle. Close to, the ground is dry.
      - At the tramp of boots your ears fill, as if you had ducked under.
      - You hear hens, a well chain and a church bell, all from somewhere beneath a great depth.
    skills: [Camouflage, Swimming, Fishing, Architecture, Strategy]

  - id: leaf-mint
    line: Disguises leaves as gold, by night only
    yes: green stone hide night
    no: price dead beast water fire words road war learn heal shape far harm house sleep
    use: A source of money that does not last.
    truth: >-
      The people under the hill have never understood why anyone would want gold to last, and made this in perfect
      good faith to pay a fiddler. Beech gives the best colour. He lived like a lord for thirty years, and never once
      saw the same inn by daylight.
    primary: >-
      After sunset, up to 100 leaves pass every test as gold coins of the realm. Only cold iron laid on one shows it
      up. They are leaves again at cockcrow.
    statistics: Turns 100 leaves into gold coins until dawn. Only the touch of iron reveals them.
    effect: It works the other way about. All the victim's money is leaves until the next dawn, and there is a breeze.
    activation: >-
      A gust of autumn goes by, and what it drops rings on the ground. Each piece bears the head of a smiling king
      with pointed ears.
    secondary:
      - Makes rags look like velvet until morning
      - Shows any glamour in sight as a slight rustling
      - Warns the bearer an hour before dawn
    serendipity: Real coin can be sent the other way, and carried past robbers as a sack of bedding.
    clues:
      - Something in the litter at your feet went chink.
      - The king on your own coins has developed veins, and a stalk.
      - Your purse drags at your belt after sunset, and rustles at dawn.
      - Shut your eyes, and you could be in an October wood or a counting house.
    skills: [Counterfeiting, Merchant, Fast-Talk, Naturalist, Jeweler, Streetwise]
    class: spie

  - id: lodged-death
    line: Hides your death safe in a far-off stone
    yes: dead hide far stone
    no: beast water fire night words road learn green harm house sleep
    use: A safeguard against being killed.
    truth: >-
      Everyone carries their death about with them, which a certain tyrant thought careless. With this he put his into
      a pebble on a beach four hundred miles away, among all the other pebbles. He survived poison, the rope and a
      spear through the lungs, and dropped dead at dinner on the day that a small boy learned to skim stones.
    primary: >-
      Once for each user, lodges their death in a stone that they have handled, at least 100 miles off. They succeed
      at all HT rolls to avoid death until -10×HP, but are hurt as usual. If the stone is broken or thrown, they die.
    statistics: >-
      The persona cannot die of damage, though they fall senseless as usual. Breaking or throwing the stone kills them
      at once.
    effect: >-
      The victim's death is half drawn out, and snaps back. They lie without a pulse for 1d minutes, then wake with no
      FP.
    activation: >-
      Something small and cold that has always been under your breastbone stirs, and looks out towards the horizon.
    secondary:
      - Tells how the chosen stone lies, and whether anyone is near it
      - Lets the bearer pass for a corpse for an hour
      - Picks out any object in which a life is hidden
    serendipity: Spirits that come to collect the user go to the stone, and stand about there.
    clues:
      - Holding it, you look over a sheer drop and feel that it has nothing to do with you.
      - Your pulse seems to be coming from a long way off.
      - You have begun to notice pebbles, and to judge them by how easily they would be overlooked.
      - A fly that was swatted on it walks away flat. Something that should be in the fly is elsewhere.
    skills: [Geology, Holdout, Theology, Body Control, Smuggling]

  - id: borrowed-face
    line: Disguises you as a dead man; costs your face
    yes: price dead hide
    no: beast water fire night words road war learn heal green stone far harm house sleep
    use: A means of impersonation.
    truth: >-
      When the young king died on the eve of a treaty, his groom put on his likeness for one afternoon, and was not
      told that it takes the old face in exchange. He reigned for half a century, and well. Every so often he had
      himself left alone with it, to look at a freckled boy who was still nineteen.
    primary: >-
      Touching a corpse gives the user its living looks, build and voice, for +10 to Disguise as that person. There is
      no way back, only on to another corpse. It keeps every face that it is paid.
    statistics: >-
      The persona permanently takes a corpse's appearance and CHA. Close kin may notice on a very hard AWE roll.
    effect: >-
      The victim wears a previous owner's face for 1d days. Somebody, somewhere, is still looking for that person.
    activation: >-
      Features swim. For a breath or two, each of the company looks like somebody whom one of the others has buried.
    secondary:
      - Shows how a skull looked in life
      - Displays the faces that it holds, one after another
      - Gives the user's hand the dead person's signature
    serendipity: No scar, brand or pox mark comes across, nor any curse that was laid on the old face.
    clues:
      - Your reflection is a moment late, and looks at you as if for the last time.
      - A stranger's expression crosses your face, and it is one that has not been used for some time.
      - Near a tomb your cheeks go soft, like wax in a warm hand.
      - Many people are looking out of it, and each of them once thought that this would be temporary.
    skills: [Disguise, Acting, Mimicry, Makeup, Savoir-Faire]
    class: spie

  - id: long-lullaby
    line: Sings a house to sleep, but costs your rest
    yes: words sleep house price
    no: dead beast water fire road war learn heal shape green stone far
    use: A way past a household and its guards.
    truth: >-
      A nurse with a colicky prince begged to be allowed to give him her own rest, and something heard her. It spreads
      a week of the singer's sleep over everyone under the roof, down to the scullions. In the end she used it to
      carry him out past his uncle's guards, and was wide awake for the whole road north.
    primary: >-
      One verse puts everybody else in a building to sleep for an hour, unless they make Will-5. The user cannot sleep
      for seven nights, and is at -2 to DX and IQ from the second. It will not work again until they have slept.
    statistics: >-
      Everyone else in a building must save against an intensity 18 mental attack or sleep for an hour. The user gets
      no rest for a week.
    effect: The victim gets the whole week at once. They cannot be woken for 1d hours, even by wounds.
    activation: >-
      A woman's voice, worn very thin, begins on a cradle song. Heads sink one after another, except for one whose
      eyes will not close at all.
    secondary:
      - Soothes any crying child
      - Counts the people who are awake under a roof
      - Silences the stairs and hinges of a house for ten minutes
    serendipity: >-
      Seven sleepless nights are just what is needed for a vigil, or against something that hunts in dreams.
    clues:
      - Everybody is yawning but you, and you have never felt so horribly alert.
      - You have been humming three falling notes, and rocking a little.
      - Carried indoors, it feels its way along the passages, counting beds.
      - It is spotted with the wax of a great many candles. Whoever kept it last sat up night after night.
    skills: [Singing, Hypnotism, Stealth, Musical Influence, Housekeeping]

  - id: dry-eyed-rain
    line: Buys far-off rain for crops with your tears
    yes: water green far price
    no: dead beast fire night words road war learn heal shape stone hide harm house sleep
    use: An answer to drought.
    truth: >-
      Rain will come any distance to someone who is weeping in earnest, if it has this to steer by. Each village on
      the high plain chose one mourner in a generation, who cried the harvest in and could never cry again. They were
      given the best seat at every funeral, and sat there like posts.
    primary: >-
      The user's weeping brings three days of soft rain from up to 500 miles away, enough to save every field in
      sight. They can never shed another tear, and have -1 to reactions where grief is expected. Each person can pay
      once.
    statistics: >-
      Brings three days of rain to everything within 5 kilometres. Each persona can use it once in a lifetime.
    effect: The victim sobs helplessly for 1d minutes, at -4 to everything, under a small steady drizzle.
    activation: >-
      Throats tighten with every old sorrow at once. Far away a grey smudge turns, like a head, and starts towards you.
    secondary:
      - Points to the nearest rain, however distant
      - Revives one withered plant a day
      - Fills a cup with dew each morning, faintly salt
    serendipity: Three days of rain will also put out a burning town, or bog a siege train to the axles.
    clues:
      - Your eyes prick, and on the skyline a cloud changes course.
      - Wilting leaves turn their undersides up to it, as they do before a shower.
      - A tear that falls on it is gone at once, and you feel the lack of that particular one.
      - Farmers sniff when it goes by, and look up, and hold out a palm.
    skills: [Farming, Weather Sense, Gardening, Acting, Religious Ritual]
    class: nomad

  - id: dream-tide
    line: Sends death by water to a far-off sleeper
    yes: harm water far sleep dead
    no: price beast fire words road learn heal shape green stone hide house
    use: A weapon that works at a great distance.
    truth: >-
      The lord who put out the harbour light at Skerry, for the sake of the wrecks, moved eighty miles inland to enjoy
      the money. The widows sold their boats for this. He was found in a dry bed at the top of a tower, with sand in
      his hair and a live crab in the blankets. They had paid for more tides than they needed.
    primary: >-
      Given something that a person has worn, it floods their next sleep at any range. They roll Will-3 each minute to
      wake, and take 1d injury for each failure. Each use spends one of its tides.
    statistics: >-
      A sleeping target at any range takes 4d10 damage, or half with a save against an intensity 16 mental attack.
    charges: 3
    effect: >-
      The victim nods off for a second, and comes up choking on a pint of brine. They lose 1d+2 FP and are stunned.
    activation: >-
      There is a long, dragging hush, as of shingle before a wave. Anyone who blinks sees green water standing over
      them.
    secondary:
      - Tells whether a known enemy is asleep
      - Gives the state of the tide on any coast
      - Lets the bearer sleep afloat without sinking
    serendipity: Sent gently, it will put a mouthful of brine on the lips of a distant friend, and wake them in time.
    clues:
      - Each time that your head nods, your ears roar and your chest goes tight.
      - Think of somebody you hate, and it grows heavy, with a slow swell.
      - A line of salt has dried on your blanket, a little higher than yesterday's.
      - It has the patience of a grudge that does not mind how far away you move.
    skills: [Dreaming, Seamanship, Swimming, Poisons, Intimidation]
    weapon: 4d10
