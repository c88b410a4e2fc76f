skills: [Soldier, Tactics, Armoury, Artillery, Gunner, Traps]

purposes:
  - id: wall-shaker
    line: Shakes down an enemy's stone walls with one long note
    yes: things harm sound hard fight
    no: people moves fools user crowd nature weather obey body show doctor travel law sleep home stage
    use: A siege weapon.
    truth: >-
      A siege engine for an army that was tired of hauling rocks. It listens to a wall, finds the one note that the wall
      cannot stand, and holds it. Three cities surrendered on hearing it tune up.
    primary: >-
      After a minute's listening, does 6d crushing each second to one rigid structure within 50 yards, ignoring DR. It
      must listen afresh for each new target.
    statistics: >-
      After a minute's listening, does 4d10 damage each unit to one wall or building within 25 hexes. It must listen
      afresh for each new target.
    effect: >-
      It finds the note of the victim's skeleton. 2d crushing that ignores DR, and roll HT or drop whatever is held and
      be deaf for an hour.
    activation: >-
      A hum slides down the scale until it is only a feeling in the knees. Then the nearest solid thing sighs and pours
      itself over everybody as gravel.
    secondary:
      - Shatters all the glass within 20 yards
      - Hears digging through 30 yards of earth, and tells how many spades
      - Makes a parley audible a mile away, in a very menacing bass
    serendipity: >-
      Played very softly, it shakes the rust out of a seized lock, the fruit off a tree or the knots out of a bad back.
    clues:
      - Tap anything nearby, and it hums the same note back. It studies how things ring.
      - Sand around it creeps into rings and stars. It puts out a powerful trembling.
      - It ignores people, but grows eager near brick or stone. Its business is with buildings.
      - Someone has scratched five little towers on it, and crossed them out. It has won sieges.
    skills: [Artillery, Explosives, Engineer, Architecture, Musical Instrument, Forced Entry, Beam Weapons, Guns]
    weapon: 4d10

  - id: phantom-regiment
    line: Fakes the sight and din of an army on a faraway hill
    yes: sound fools outdoors far show fight
    no: things moves harm user nature weather obey body hard air doctor travel law sleep home stage
    use: Military equipment for deceiving an enemy.
    truth: >-
      It supplies the dust, din and campfires of six hundred soldiers who are always just over the hill. A duchy with no
      army stayed free for a century on the strength of it, and the colonel was twice decorated.
    primary: >-
      Fakes the sound, smell and distant sight of 600 troops within a mile, for up to a day. Scouts must roll
      Observation-4 to doubt it, unless they come within 20 yards.
    statistics: >-
      Fakes 600 troops anywhere within 2 km, for up to a day. A scout needs a tough AWE roll to doubt them, unless she
      comes within 10 hexes.
    effect: >-
      The victim is ridden down by cavalry that is not there. Roll a Fright Check at -3, and be knocked flat and covered
      in hoofprints.
    activation: >-
      Bugles sound on every side. Hundreds of boots tramp up, just out of sight, and halt, and someone with a cough asks
      where to put the latrines.
    secondary:
      - Puts one sentry on a wall, who paces and scratches convincingly
      - Copies any bugle call, drum or password that it has heard
      - Leaves the tracks of forty wagons going in a chosen direction
    serendipity: The regiment can be heard queueing. Any shop or show that it stands outside does a roaring trade.
    clues:
      - You keep turning round to see who is behind you. It makes a place feel crowded.
      - It smells of horses, boot polish and a great deal of stew. It imitates life in camp.
      - In its presence, the party casts about forty shadows. It exaggerates numbers.
      - A distant voice calls a roll, and answers to every name itself. It stands in for people who do not exist.
    skills: [Tactics, Camouflage, Strategy, Mimicry, Propaganda, Ventriloquism, Electronics Operation]
    class: spie

  - id: return-to-sender
    line: Turns arrows in mid-air, to hit the foe who shot them
    yes: things moves harm air fight
    no: sound fools outdoors user crowd nature weather obey body hard show doctor travel law sleep home stage
    use: A defence against missiles.
    truth: >-
      A general's bodyguard. Anything thrown or fired at its bearer stops, turns round and goes back to whoever sent it.
      The general was never wounded, but was never once able to catch a bouquet.
    primary: >-
      For a minute, missiles aimed at anyone within 2 yards are turned back on a roll of 13 or less, and attack their
      senders at skill 12. It needs ten minutes' rest between uses.
    statistics: >-
      For 30 units, four in five missiles aimed into its hex or the next turn round and attack their senders. It then
      needs ten minutes' rest.
    effect: >-
      The victim is taken for a missile, and sent back the way they came at Move 10 for 1d seconds. 1d crushing, or 2d
      if there is a wall.
    activation: >-
      The air goes taut. Dust, flies and remarks all bounce back to where they came from, and anyone who steps closer
      finds that they are walking away.
    secondary:
      - Draws a line in the air to the spot that the last shot came from
      - Keeps off rain and hail, which go back up
      - Holds one caught missile, at full speed, until it is wanted
    serendipity: >-
      Tie a message to a spent enemy arrow and toss it at the bearer. It is delivered to that archer, wherever he is now.
    clues:
      - Flick a crumb at it, and the crumb hits you on the nose. It does not care to have things thrown at it.
      - A slow hand can touch it, but a quick one slides off. It sorts things by their speed.
      - Spent arrows lie all round it, every one pointing away. It has been shot at, to no purpose.
      - A gnat flies at you, and finds itself going the other way. It shields whoever is near.
    skills: [Shield, Parry Missile-Weapons, Throwing, Guns, Bow, Physics, Crossbow]

  - id: peacemaker
    line: Rusts an enemy army's iron swords to dust
    yes: things harm hard fight
    no: people moves sound fools outdoors user far nature obey body show air doctor travel law sleep home stage
    use: A weapon against weapons.
    truth: >-
      A pacifist's bomb. It gives all the iron around it a thousand wet winters in a single breath, and harms nobody.
      The only battle in which it was used went on with fists, each man holding up his trousers.
    primary: >-
      Once a day, all other iron and steel within 15 yards takes 6d corrosion, ignoring DR. Flesh is unharmed, and so is
      anything that the user has smeared with butter.
    statistics: >-
      Once a day, all other iron and steel within 8 hexes rusts away, and a robot there takes 4d10 damage. Anything
      smeared with butter is spared.
    effect: >-
      The victim's buckles, blades and nails fall to red powder, and the iron in their blood has a bad moment. Lose 1d
      FP and one metal possession.
    activation: >-
      A warm orange mist rolls out, smelling of old gates. From all over the party come the small sounds of buckles
      giving way.
    secondary:
      - Jams one gun, lock or hinge within 10 yards
      - Counts the weapons within 20 yards, sighing at each
      - Blunts every edge that passes through a chosen doorway
    serendipity: A very small dose makes new ironwork look centuries old, and dealers in antiquities cannot tell.
    clues:
      - A pin dropped beside it has gone brown already. It is bad for metal.
      - It sighs when a blade is drawn, and the blade looks duller. It disapproves of weapons.
      - A beetle walks over it quite happily, but your buckle itches. It spares whatever is alive.
      - The air around it tastes of a long, wet autumn. It makes years of weather happen at once.
    skills: [Explosives, Metallurgy, Chemistry, Smith, Alchemy, Hazardous Materials]
    class: mercenary

  - id: forced-march
    line: Barks orders that force a whole army to march to war
    yes: people moves sound crowd obey fight
    no: things harm fools user far nature weather body hard show air doctor law sleep home stage
    use: A means of moving troops.
    truth: >-
      A sergeant-major, with everything left out but the voice. Legs obey it without consulting their owners, who may
      eat, sleep or protest as they go. One company is thought to be marching still, since nobody knew the word for
      halt.
    primary: >-
      Marches up to 100 people at Move 5 for a day and a night, awake or asleep, at no cost in FP until they stop. The
      unwilling resist with Will-2.
    statistics: >-
      Marches up to 100 personas at 5 hexes a unit for a day and a night, awake or asleep. The unwilling break step with
      a hard MSTR roll.
    effect: >-
      The victim snaps to attention and doubles round in a small square for 2d minutes, knees high, losing 1d FP. They
      are told that they are a horrible little person.
    activation: >-
      A scream with no words in it brings every heel together. The whole party turns left as one and sets off smartly
      towards the horizon.
    secondary:
      - Wakes everyone within 100 yards, fully alert and already standing
      - Inspects one person's kit, and names whatever is missing or dirty
      - Gives +3 to Fright Checks within 10 yards, by being the more frightening
    serendipity: It works on anything with legs. Tables, beds and pianos can be marched upstairs, or to another town.
    clues:
      - Everyone near it has fallen into step without noticing. It keeps people together.
      - Your back straightens as you approach, and your thumbs find your seams. It expects to be obeyed.
      - It ticks a hundred and twenty times a minute, and your left foot twitches. It speaks directly to the legs.
      - Sit down, and it draws a long and terrible breath. It was made to stop people from resting.
    skills: [Leadership, Hiking, Intimidation, Teaching, Running, Hypnotism]

  - id: blow-bank
    line: Saves up punches, to hit a foe with all of them at once
    yes: people harm fight
    no: things moves sound fools outdoors user crowd far nature weather
      obey hard show air doctor travel law sleep home stage
    use: A weapon that hits back.
    truth: >-
      A savings bank for violence. Every knock that it takes is put by, with interest, until its holder wishes to make a
      withdrawal. Recruits used to be set to kick it all winter, ready for the spring campaign.
    primary: >-
      Soaks up crushing damage done to it, to a limit of 12d, and pays out any part as one blow at up to 20 yards, with
      double knockback. It holds 5d when found.
    statistics: >-
      Saves up the blows that it is dealt, and pays them out at up to 10 hexes for 3d8 damage. The target is knocked
      back a hex for every 5 Hit Points lost.
    effect: The victim receives a kick that was deposited long ago by a mule. 2d crushing, with double knockback.
    activation: >-
      Years of kicks, slaps and being dropped on the stairs are paid out in one second, to whoever is standing nearest.
    secondary:
      - Takes the whole force of a fall for whoever is holding it
      - Knocks on a door up to 100 yards away
      - States its balance, in punches
    serendipity: Paid out in very small change, its savings will drive nails, knead dough or keep a stopped heart going.
    clues:
      - Rap on it, and there is no sound and no jolt. The force goes somewhere else.
      - Each time that it is knocked, something gives one contented click. It is keeping count.
      - In a slanting light it shows the prints of many boots. People were ordered to mistreat it.
      - It feels like a fist drawn back, and more so since you dropped it. It is saving something up.
    skills: [Brawling, Boxing, Guns, Beam Weapons, Axe/Mace, Accounting, Karate]
    weapon: 3d8
