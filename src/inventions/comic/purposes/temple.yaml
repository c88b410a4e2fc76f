skills: [Occultism, Religious Ritual, Theology, Thaumatology, Ritual Magic, Hidden Lore]

purposes:
  - id: trunk-call
    line: Puts a call through to the dead, so that they can speak
    yes: sound sleep
    no: things moves harm fools outdoors user crowd nature weather obey
      body hard show air fight doctor travel law home stage
    use: A means of speaking with the dead.
    truth: >-
      An exchange for calling the dead, three minutes at a time. The line is poor and shared with several other
      centuries. The dead know no more than they did, but have had plenty of time to think about who got the good
      spoons.
    primary: >-
      Once a night, connects the user for three minutes with a dead person whose full name they know. Make a reaction
      roll; the dead may lie or ring off. Seven calls are paid for.
    statistics: >-
      Once a night, gives three minutes' talk with a dead persona whose full name the user knows. She rings off unless
      the user makes a normal CHA roll.
    charges: 7
    effect: >-
      A dead aunt is put through to the victim's mouth for 2d minutes (Will-3 resists). She does not think much of their
      friends.
    activation: >-
      Something rings and rings, and the air turns cold. A faint, cross voice asks who this is, and whether they have
      any idea what century it is.
    secondary:
      - Gives the name of whoever a bone belonged to
      - Takes a message from any ghost that has tried to get in touch
      - Rings once when somebody dies within a mile
    serendipity: The operator knows who is not on the books yet, and so whether any missing person is still alive.
    clues:
      - Close to it you hear a crackle, and a great many people waiting. It connects to somewhere crowded.
      - You smell the pipe of someone whom you buried years ago. It reaches those who have gone.
      - It knocks once for yes, though you had not asked anything. It was made for conversation.
      - A far-off voice says "Trying to connect you" in a dead language. It needs a name to ask for.
    skills:
      [Occultism, Fortune-Telling, Electronics Operation, History, Diplomacy, Archaeology, Interrogation, Exorcism]

  - id: ghost-bailiff
    line: Arrests the dead for haunting without paying rent
    yes: law sleep
    no: harm sound fools outdoors user crowd far nature weather body hard show air fight doctor travel home stage
    use: A means of getting rid of spirits.
    truth: >-
      A landlord's answer to haunting. It evicts any spirit from a house or a person, and holds it until the back rent
      is paid. There are thirty-one in there at present, and they have formed a tenants' association.
    primary: >-
      Pulls in one spirit within 10 yards that loses a Quick Contest of Will against 16, and holds it until released. It
      has room for nine more.
    statistics: Pulls in one spirit within 5 hexes that fails a tough MSTR roll, and holds it until it is released.
    charges: 9
    effect: >-
      The victim is evicted from their own body, which falls over. They stand beside it, unseen and chilly, for 1d
      minutes.
    activation: >-
      There are three loud knocks. Everyone feels themselves tugged a few inches out of their bodies, while thin voices
      shout at them not to sign anything.
    secondary:
      - Outlines any unseen presence within 10 yards in frost
      - Bars a room to spirits until dawn
      - Lets one inmate out for an hour, to moan and rattle things as directed
    serendipity: >-
      So many ghosts in one place are extremely cold. It keeps milk fresh for a month, and will chill a fever.
    clues:
      - Something inside knocks, and something else tells it to stop. It has more than one occupant.
      - You feel slightly loose in your body when you touch it. It pulls at the part that is not flesh.
      - Every creak and cold spot nearby has stopped, as if hiding. Unquiet things are afraid of it.
      - Letters form in the frost beside it, reading "Notice to quit". It turns something out of its home.
    skills: [Exorcism, Law, Traps, Mental Strength, Intimidation, Symbol Drawing]

  - id: luck-lender
    line: Makes you lucky enough to win a fortune at cards
    yes: people user law
    no: things moves harm sound outdoors crowd far nature weather obey body hard show air fight doctor travel sleep home
    use: A charm that meddles with luck.
    truth: >-
      A pawnshop for luck, from the temple of a god of gamblers. It advances good fortune today against next week's, at
      a steep rate. Its last owner broke the bank on Friday, and on Monday was struck by a tortoise.
    primary: >-
      Turns one roll that the user has just made into a success. Within a week, two of their successes become failures,
      at the worst moments. No further loan is made until then.
    statistics: >-
      Turns a roll that the user has just failed into a success. The referee turns two of her successes into failures
      within the week, and there is no new loan until then.
    effect: >-
      The victim inherits a previous owner's debt. Their next three rolls are at -3, and a bird gets them almost at once.
    activation: >-
      Every dropped coin lands on its edge, and somebody finds a ring that they lost as a child. It all feels wonderful,
      and somewhere a total is going up.
    secondary:
      - Shows how much luck a person has left, as a length of thread
      - Calls one tossed coin a day correctly, free of charge
      - Takes deposits, so that a success given up today can be had later
    serendipity: The debt falls on whoever owns it when payment is due. It makes a handsome present for an enemy.
    clues:
      - A coin tossed near it comes up heads six times, and then hits you in the eye. It bends chance, and back again.
      - All the weeds around it have four leaves, and blight. Its blessings come at a price.
      - You feel that nothing can go wrong today, and dread next Tuesday. It takes from the future.
      - Whenever something goes well for you, it makes a little scratching noise. It is keeping an account.
    skills: [Gambling, Fortune-Telling, Finance, Mathematics, Merchant, Games]

  - id: smiter
    line: Smites one person with holy lightning, indoors or out
    yes: people harm weather
    no: things moves fools outdoors user crowd nature obey body hard doctor travel law home stage
    use: A weapon, of a religious kind.
    truth: >-
      A thunderbolt, for a priesthood whose god was slow to take offence. It strikes whoever is denounced in its
      hearing, out of a clear sky or a ceiling. If the charge is false it strikes the accuser, so sermons in that
      country were very carefully researched.
    primary: >-
      Three times a day, strikes a person within 100 yards for 5d burning, once the user has named a real misdeed of
      theirs aloud. If they did not do it, the user is struck.
    statistics: >-
      Three times a day, strikes a persona within 50 hexes for 4d6 damage, with no roll to hit. The user must name a
      real misdeed of hers aloud, or is struck instead.
    effect: >-
      A voice mentions something that the victim did when they were nine. 2d burning, and roll HT or be stunned, with
      smoking boots.
    activation: A small black cloud gathers, and drifts from head to head as though reading. Then it makes up its mind.
    secondary:
      - Rumbles when anyone within 10 yards tells a lie
      - Gives the user a voice from on high, worth +3 to Intimidation
      - Sets fire to an offering, or a damp campfire, from 20 yards
    serendipity: >-
      Denounce a volunteer for something very small, and the spark is just enough to restart a heart or a flat battery.
    clues:
      - Your hair lifts near it, and more so when you think of what you did. It is drawn to guilt.
      - Point at somebody, and there is a mutter of thunder. It acts on accusations.
      - Close by is a pair of scorched sandals, with nobody in them. It makes examples of people.
      - It smells of storms, and leans towards the tallest sinner present. It calls something down from above.
    skills: [Religious Ritual, Innate Attack, Public Speaking, Beam Weapons, Electrician, Law, Meteorology, Guns]
    weapon: 4d6

  - id: instant-saint
    line: "Passes you off as a saint: a halo appears, and you float"
    yes: people fools user show air
    no: things moves harm sound outdoors crowd far nature weather obey hard fight doctor travel sleep home stage
    use: An aid to looking holy.
    truth: >-
      Everything needed to pass for a saint, made for an abbey that was short of pilgrims. It provides a halo, a scent
      of lilies and a few inches of levitation. Three of the frauds who used it found the part so hard to drop that they
      were canonised.
    primary: >-
      For an hour a day the user glows, floats 6 inches up and gets +4 to reactions from the devout. It cuts out, with a
      bump, if they swear or hit anybody.
    statistics: >-
      For an hour a day the user glows and floats, and has 20 CHA among the devout. It cuts out if she swears or
      attacks.
    effect: >-
      The victim rises 2 yards, shining, and is mobbed by doves. For 1d minutes they can say nothing but blessings; then
      they drop, for 1d-1 crushing.
    activation: >-
      A shaft of gold light picks out the least deserving person present, who rises gently off the ground. Small animals
      begin to arrive.
    secondary:
      - Makes a statue or a picture weep for a day
      - Makes water look and taste like wine, though it does nothing
      - Draws every harmless creature within 100 yards to sit at the user's feet
    serendipity: >-
      Feet that do not touch the ground leave no tracks and set off no traps, and the halo is good enough to read by.
    clues:
      - There is a faint ring of light over the head of whoever holds it. It makes its bearer stand out.
      - You smell of lilies, for the first time in your life. It improves the impression that people give.
      - Your heels leave the ground, until you have an unkind thought. It expects good behaviour.
      - A sparrow is gazing at you with adoration. It was made to attract followers.
    skills: [Religious Ritual, Acting, Panhandling, Meditation, Performance, Fast-Talk, Propaganda]

  - id: dream-post
    line: Speaks in the dreams of a faraway sleeper
    yes: people sound far sleep
    no: things moves harm outdoors user crowd nature weather obey body hard air fight doctor travel law home stage
    use: A means of getting into dreams.
    truth: >-
      An oracle's back door. It lets its holder walk into the dream of any sleeper and say a few words, which kings then
      took for the will of heaven. The priests had to appear in whatever was already going on, and one war was forbidden
      by a talking flan.
    primary: >-
      While asleep, the user enters the dream of a known person within 100 miles for ten minutes, and can see it and
      speak. The dreamer remembers it all, and may throw them out with Will-2.
    statistics: >-
      The sleeping user spends ten minutes in the dream of someone she knows, within 150 km. The dreamer can throw her
      out with a hard MSTR roll.
    effect: >-
      The victim falls asleep on their feet for 1d minutes, and their dream is shown in the air above them. It is the
      one about the examination.
    activation: >-
      Everybody's edges go soft. The party is back at school, the school is also a boat, and someone has come without
      their trousers.
    secondary:
      - Tells who is asleep within 100 yards, and how deeply
      - Guards one sleeper from nightmares, for a full night's rest in four hours
      - Keeps one dream, to be watched again or given to someone else
    serendipity: >-
      Several sleepers can be brought into one dream, where they may plan or rehearse all night with no chance of being
      overheard.
    clues:
      - You suddenly remember last night's dream, and there was someone taking notes. It visits sleepers.
      - Near it, writing never says the same thing twice, and running is like wading. It follows the rules of sleep.
      - It wakes up when you shut your eyes. It does its work while its user is lying down.
      - You hear a snore that sounds royal, and a long way off. It reaches important people at night.
    skills: [Dreaming, Hypnotism, Psychology, Meditation, Autohypnosis, Fortune-Telling]
