skills: [Anthropology, History, Occultism, Ritual Magic, Theology]

purposes:
  - id: captains-mercy
    line: Gives a whole crew gills, so none can drown
    yes: water guard body crowd
    no: dead sound night house far learn harm fool write moves glass fire
    use: A last resort, for when the boats are gone.
    truth: >-
      The whaler went down with all hands, and all hands walked up the slipway in the spring. Her captain had bought
      this instead of boats. The slits close after a day in the air, and leave only three fine lines. Every man of that
      crew moved inland, and every one was found, in old age, to have dug a very deep pond.
    primary: >-
      Up to 40 people within 20 yards can breathe water and bear its cold and pressure, until they have spent a day
      ashore. After each week below, roll Will to come up.
    effect: The victim can breathe only water for 2d minutes. A bucket will do. Without one, they begin to suffocate.
    activation: >-
      Collars are suddenly too tight. The air feels thin and dry, and everyone knows exactly where the nearest deep
      water is.
    secondary:
      - Lets the user see clearly in the murkiest water
      - Carries speech for a mile below the surface
      - Gives an hour's warning that a vessel will sink
    serendipity: The gills strain out smoke and poison gas as well, so long as a wet scarf is kept over them.
    clues:
      - The sides of your neck itch, in three lines.
      - Everyone has finished their water, and is looking at yours. It takes people in batches.
      - The thought of a shipwreck has stopped frightening you.
      - You put your face in a basin to clear your head, and lose track of the time.
    skills: [Swimming, Seamanship, Physiology, Scuba, Shiphandling, Bioengineering]
    statistics: Up to 40 personas within 10 hexes breathe water until they have been a day on land.
    class: biologist

  - id: clean-slate
    line: Burns your signature, and a town forgets you
    yes: write crowd fire
    no: dead sound night house water beast learn harm body moves glass
    use: A means of starting again.
    truth: >-
      Sign a slip of paper and put a match to it. By the time that the ash is cold, nobody in town has heard of you,
      whether creditor, constable or wife. It cannot be aimed more finely than that. Nothing is known of any previous
      owner, although in several towns there is a woman who buys two chops.
    primary: >-
      Everyone in one settlement forgets the user for good, except those touching the user at the time. Records remain,
      and are taken for mistakes. Any local Reputation, Enemy or Contact is lost.
    effect: The victim's companions forget them for 1d hours, and want to know why this person is following them.
    activation: >-
      Flakes of burnt paper drift down. The members of the party look round at one another with polite, inquiring smiles.
    secondary:
      - Makes one person forget the past minute's talk with the user
      - Chars the user's name out of any page that it touches
      - Tells the user who is thinking about them
    serendipity: >-
      A curse that was laid by name loses its place, and waits in that town for someone else to be christened.
    clues:
      - A friend hesitated just now before saying your name.
      - The label in your coat has gone brown at the edges.
      - You feel light, as if you owed nothing to anyone. It cuts ties.
      - There is fine ash in its crevices, and on one flake is half a signature.
    skills: [Forgery, Brainwashing, Streetwise, Administration, Law, Writing]
    statistics: Everyone in one settlement forgets the user permanently. Nobody can resist it.

  - id: parish-goat
    line: Cures a town by putting its plague in a goat
    yes: beast guard body crowd
    no: dead sound night house water learn fool write glass fire
    use: A remedy for epidemics.
    truth: >-
      One valley has no plague pit. Each time that sickness came, the elders led a goat down the street, and people got
      up from their beds as it passed. The goat does not die. There are seven of them now on the high pasture, standing
      close together, and the valley's only law is about mending that fence.
    primary: >-
      Draws one disease out of everyone in a settlement and into a goat, in an hour. The goat no longer ages or eats. If
      it is killed, everything comes out.
    effect: >-
      The victim takes on every ailment in the party, and one left over from before. They are at -2 to all rolls for 1d
      days, and their pupils are oblong.
    activation: The party's coughs and itches stop. Some way off, something bleats in a voice like a great many people.
    secondary:
      - Draws one person's fever into an egg
      - Shows which well or house an outbreak began in
      - Makes any animal follow the user without a rope
    serendipity: No beast of prey, living or otherwise, will come within a hundred yards of such a goat.
    clues:
      - Your cold has cleared up, and a sparrow nearby is sneezing.
      - Livestock back away from it, all but one, which comes forward.
      - It grows heavier in a busy street, as though taking up a collection.
      - Coarse hair is caught in it, damp with fever. Something is made to carry the burden.
    skills: [Physician, Veterinary, Diagnosis, Animal Handling, Esoteric Medicine, Farming]
    statistics: >-
      Cures one disease in up to 1,000 personas. Killing the goat infects all within 50 hexes who fail a tough CON roll.
    class: veterinarian

  - id: river-hymn
    line: Sings a town into sleepwalking to the river
    yes: sound night water moves crowd
    no: dead user house beast learn guard fool body write glass fire
    use: A means of emptying a town.
    truth: >-
      It was made after a great fire, to get everybody down to the bank without panic. They come in their nightclothes,
      stand at the edge with their eyes shut, and go home at cockcrow remembering nothing. Thieves have had good use of
      it since. One who stayed to watch says that they all nod from time to time, as if the river were asking questions.
    primary: >-
      Every sleeper within a mile who fails a Will-4 roll walks to the nearest river and stands on the bank until dawn.
      They avoid hazards, and wake if hurt.
    effect: >-
      The victim falls asleep standing, and walks towards the nearest water at Move 2 for 2d minutes, or until slapped.
    activation: >-
      A slow tune starts up, with no breaths in it. The party wakes a moment later, in single file, several yards from
      where they were.
    secondary:
      - Points the way to the nearest running water
      - Lets the user sleep while marching
      - Wakes everyone in a street at the same instant
    serendipity: >-
      A garrison is a town for its purposes. Only the sentries will be left, and they will be watching the others go.
    clues:
      - There is river mud between your toes, and you have not had your boots off.
      - There is a tune in it, just under hearing, and your legs know the words.
      - Everyone who dozes near it turns to face the same way, downhill.
      - You can hear a weir, and a great many people not talking.
    skills: [Singing, Hypnotism, Musical Influence, Dreaming, Leadership]
    statistics: Sleepers within 800 hexes make a tough MSTR roll, or stand at the river until dawn.

  - id: wreckers-star
    line: Wrecks ships far out at sea with a false fire at night
    yes: night water far harm fool fire
    no: dead user sound house beast learn guard body write glass
    use: A weapon against shipping.
    truth: >-
      An island with no soil and no harbour somehow built a very fine church. This kindles a fire on any headland, and
      each helmsman sees in it the light of his own home port. The islanders gave it up when ships began to come in that
      they had already wrecked, and to strike again in the same place, every year.
    primary: >-
      After dark, raises a beacon anywhere in sight. Any pilot within 15 miles must win a Quick Contest of Navigation or
      Will against 16, or steer for it.
    effect: >-
      The victim sees the lamp of home a little way off, and runs straight for it. The first obstacle does 1d+1 crushing.
    activation: A warm yellow fire springs up on the horizon. Everybody knows whose window it is, and no two agree.
    secondary:
      - Dims a true light, up to a mile off, for ten minutes
      - Tells the tonnage and cargo of any ship in sight
      - Shows every rock that lies just under the surface
    serendipity: Nothing obliges it to be set over rocks. It once brought a whole fishing fleet in through a blizzard.
    clues:
      - After sunset there is a spark at the edge of your eye, always on the seaward side.
      - It makes you homesick in one particular direction.
      - A compass near it hesitates, and then agrees with whatever you hoped.
      - You can hear timbers groaning a long way off, and someone nearer counting barrels.
    skills: [Navigation, Seamanship, Shiphandling, Smuggling, Boating, Weather Sense]
    statistics: Pilots within 25 kilometres make a tough MSTR roll, or steer for the false light.

  - id: well-wife
    line: Lets a dead woman answer questions aloud from a well
    yes: dead sound water learn
    no: user night house beast far guard harm fool body write moves crowd glass fire
    use: An oracle.
    truth: >-
      Nobody knows which well she fell into, for she can be reached at any of them. She hears all that is said near
      water, and has never been caught in a lie. A village consulted her for two centuries about strayed cattle and
      husbands. After the third answer she asks one of her own, and it is always how far it is to the top.
    primary: >-
      At any well, she truly answers three questions a day about anything said or done within earshot of water. Each
      time that she is called, she is a yard higher. The GM decides how deep she began.
    effect: >-
      Whatever the victim says for 1d hours comes as an echo from the nearest drain or bucket. They are at -3 to
      influence rolls.
    activation: A hollow drip sounds in somebody's flask. From a long way down inside it, a woman says "Yes?"
    secondary:
      - Tells whether water is safe to drink
      - Returns one thing that was dropped down any well
      - Repeats the last words that were spoken over a basin
    serendipity: She will pass a message to anyone who next draws water, and they do not forget it.
    clues:
      - Your voice has an echo near it, as if from a stone shaft.
      - It stirs when a sentence ends in a question.
      - Moss has grown on its underside while you held it. Its other end is somewhere deep and wet.
      - Someone has just cleared her throat, about sixty feet below you.
    skills: [Fortune-Telling, Interrogation, Diplomacy, Hidden Lore, Area Knowledge, Research]
    statistics: Gives three true answers a day at any well, about events that took place within 10 hexes of water.
