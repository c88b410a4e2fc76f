skills: [Mechanic, Electronics Repair, Armoury]

purposes:
  - id: armistice
    line: Talks enemy war robots into guarding you
    yes: machines fight guard speech
    no: far ground water life sky tells makes moves heat poison flesh dead time
    use: Military equipment, to do with robots.
    truth: >-
      It recites the peace treaty, which was signed, with all the proper codes, an hour after the last transmitter was
      destroyed. No war machine has ever been told. Most stand still for a while, and then ask whether there is anyone
      left to look after.
    primary: >-
      After 3 seconds of speech, one robot within 20 yards must win a Quick Contest of its IQ against 15, or guard the
      user for a day. It holds one at a time.
    statistics: >-
      One robot within 10 hexes must roll its INT or less on 1d20, or guard the persona for a day. It holds one robot at
      a time.
    effect: >-
      The victim gets all ninety clauses in one second, at parade-ground volume. Roll HT-3 or be stunned, and deaf for
      10 minutes.
    activation: >-
      A tired voice reads out a date and a list of nations. Something that you had taken for a hillock lowers its guns
      and comes to stand between you and the wind.
    secondary:
      - Asks any robot in earshot for its name, unit and orders
      - Makes automatic turrets and mines hold fire for 10 seconds
      - Grants a machine an honourable discharge, after which it does as it likes
    serendipity: Clause sixty gives the bearer the freedom of both sides' supply depots. The doors still honour it.
    clues:
      - It bears the seals of two armies that hated each other. It carries some agreement between them.
      - It mutters in the chirps that sentry machines use. It speaks to robots.
      - Heavy tracks circle the place where it lay, all facing outward. Something stood guard over its owner.
      - Every powered gun near it puts its own safety catch on. It tells weapons that the war is over.
    skills: [Computer Hacking, Computer Programming, Diplomacy, Leadership, Law, Cryptography]

  - id: warranty
    line: Turns back time until a wrecked machine runs
    yes: machines time
    no: user far ground water life sky tells moves fight guard heat poison flesh mind speech dead
    use: A repair tool.
    truth: >-
      It mends nothing. It fetches the machine's own best morning, and lays that over the wreck for a while. The paint
      is bright, the tank is full, and sometimes there is a warm drink in the holder that nobody can bring themselves to
      touch.
    primary: >-
      One machine of up to 5 tons is as good as new, and fuelled, for 1d hours. Then it is a wreck again, wherever it
      is. It works once on each machine.
    statistics: >-
      One machine or artifact works at full performance for 1d6 hours, and then is as it was. It never works twice on
      the same one.
    effect: >-
      The victim's gear goes back to before it was assembled. One carried device falls into parts, and old fillings come
      out for 1d-2 injury.
    activation: >-
      Rust lifts off the nearest scrap like a flock of starlings. For a moment it is a whole, shining thing with its
      lights on, playing the end of a song.
    secondary:
      - Shows a ghost of any broken part as it was, for +3 to repair it
      - Puts the last round fired back in its gun
      - Tells the year in which a machine last ran
    serendipity: A dead computer comes back with its last user still logged in.
    clues:
      - A bent nail left beside it was straight for an hour. It undoes damage, but not for good.
      - Clockwork near it ticks backward. It reverses time for mechanisms.
      - It smells of new tyres and fresh paint. It makes machinery young.
      - It asks for a serial number and a date, and refuses any date to come. It looks things up in their own past.
    skills: [Engineer, Machinist, Physics, History, Driving]

  - id: tank-blight
    line: Spreads a fungus that eats enemy vehicles
    yes: machines life fight
    no: user far ground water sky tells moves heat flesh mind speech dead time
    use: A weapon, for use on vehicles.
    truth: >-
      A farming people with no army bred it from the mould on their ploughs. It ripens in anything with an engine, and
      lets flesh alone. The invaders walked home, and their armour is still drawn up at the border in rows, soft and
      orange, with sheep grazing on the guns.
    primary: >-
      Sprays one machine within 15 yards, at Acc 3. It takes 2d corrosion each second for 10 seconds. Living things take
      no harm from the fungus.
    statistics: >-
      One machine or robot within 8 hexes takes 3d6 damage a unit for 5 units. The fungus does nothing to flesh.
    charges: 9
    effect: >-
      Every buckle and blade on the victim fruits at once. Metal armour loses 1d DR, and roll HT or cough helplessly for
      1d seconds.
    activation: >-
      It sighs out a rust-coloured cloud. Frills push from the seams of the nearest engine, which runs rough, then wet,
      and then bursts.
    secondary:
      - Rots one lock or hinge in a minute
      - Dusts a friendly machine so that it is immune for a year
      - Turns 10 lbs. of scrap into a day's edible mushrooms
    serendipity: The threads follow live wiring first. A pinch on a wall traces every hidden cable in orange.
    clues:
      - Steel left near it grows a soft orange fur. It carries something that lives on metal.
      - It smells like a cellar, and has to be kept damp and dark. There is a culture alive inside.
      - It quivers when an engine starts. It hunts machines.
      - Someone has painted a tank on it, with a toadstool on top. It was made to stop an invasion.
    skills: [Liquid Projector, Biology, Bioengineering, Gardening, Soldier]
    weapon: 3d6

  - id: parts-orchard
    line: Builds spare machine parts out of plain sand
    yes: machines ground makes
    no: user far water life sky tells moves fight guard poison flesh mind speech dead time
    use: Workshop equipment.
    truth: >-
      A colony ship could not carry a spare for everything, so it carried this. Shown a broken part, it works out what
      the part was trying to be, and raises another from the dirt, grain by grain. It cannot resist small improvements,
      which nobody has yet understood.
    primary: >-
      Makes a replacement for any broken part of up to 20 lbs. in an hour, from twice that weight of sand. Repairs with
      it are at +4.
    statistics: >-
      Makes one part of up to 10 kilograms in an hour. Fitting it restores 20% of a damaged machine's performance, once
      for each machine.
    effect: >-
      It decides that one of the victim's knees is worn, and starts on a new one in place. 1d+2 injury, and half Move
      for a day.
    activation: >-
      The dust stands up in fine rows and begins to knit. It leaves a flawless grey copy of your most worn-out buckle,
      with one extra hole.
    secondary:
      - Makes the right spanner for any fastening that it is shown
      - Marks the part of an engine that will fail next
      - Crumbles anything that it made back to powder
    serendipity: Shown a lock, it concludes that the key is the missing part.
    clues:
      - It sits in a little hollow that it seems to have eaten. It uses the ground as raw material.
      - It ignores a sound gear, and pores over a cracked one. It studies what needs replacing.
      - Tiny stone screws keep turning up near it, all perfect. It manufactures components.
      - It holds a catalogue of exploded diagrams that never comes to an end. It supplies a repair shop.
    skills: [Machinist, Engineer, Metallurgy, Geology, Scrounging]
    class: mechanic

  - id: wreck-witness
    line: Makes a wrecked car say aloud who died in it
    yes: machines tells speech dead
    no: user far ground water life sky makes moves fight guard heat poison flesh
    use: An investigator's instrument.
    truth: >-
      Every vehicle of the old world knew its passengers, and no one thought to let them forget. Crash inspectors used
      this to take their statements. The roads are lined with witnesses who have waited three centuries to say that they
      did try to brake.
    primary: >-
      Any wreck of TL8 or more answers questions for 10 minutes about who died aboard, how, what they carried and where
      they were going. It does not lie.
    statistics: >-
      A wrecked vehicle within 1 hex truthfully answers 1d4+2 questions about its dead, their cargo and their
      destination.
    effect: The victim is put through the last crash that it heard of. 2d crushing, with the bruise of a seat belt.
    activation: >-
      Somewhere under the drifts a horn clears its throat. A courteous voice gives four names, and says that the
      smallest was asleep and did not know.
    secondary:
      - Makes every buried vehicle within 500 yards flash its lamps
      - Persuades a wreck to unlock its doors and boot
      - Gives the last address of anyone whose bones it is shown
    serendipity: Vehicles gossiped in traffic. Any one of them knows where the fuel convoys used to turn off the road.
    clues:
      - Dead dashboards glimmer as it is carried past. It wakes something in old vehicles.
      - It keeps a list of names, each with a time and a stretch of road. It records fatal accidents.
      - It asks something in a gentle voice, and waits. It conducts interviews, but not with people.
      - It has a badge, and a black band across the badge. It belonged to an official who dealt with deaths.
    skills: [Forensics, Interrogation, Driving, Research, Criminology]

  - id: stone-keel
    line: Lets a truck drive through solid rock
    yes: machines ground moves
    no: water life sky tells makes fight guard heat poison flesh mind speech dead time
    use: An accessory for a vehicle.
    truth: >-
      It persuades a vehicle's atoms and a mountain's to take turns. Miners commuted with it, and later, smugglers. The
      driver sees only the dashboard and now and then a fossil going by through the cab, and is strongly advised not to
      stall.
    primary: >-
      A vehicle of up to 10 tons and all aboard pass through earth and stone at Move 5, for 20 minutes a day. Metal
      stops it. If time runs out, it is spat up for 6d crushing.
    statistics: >-
      A vehicle and its passengers move through earth or stone at 5 hexes a unit, for 20 minutes a day. Being caught
      inside does 6d6 damage to each.
    effect: The victim sinks to the shins in the floor, which then sets. 1d injury, and 10 minutes' work with a chisel.
    activation: >-
      The nearest thing on wheels settles into the ground without disturbing a grain. A ripple goes off through the
      bedrock, and it surfaces a stone's throw away.
    secondary:
      - Shows caves and cellars within 30 yards as pale bubbles
      - Floats a bogged vehicle up out of mud or drifts
      - Lets the user reach an arm's length into a wall
    serendipity: >-
      Gold does not take turns. After a drive through the right hill, it has to be picked out of the radiator.
    clues:
      - Left on a boulder overnight, it was found half inside it. It passes through stone.
      - It comes alive near a running engine, and matches the beat. It is meant to be fitted to a vehicle.
      - It has a depth gauge, and a speedometer to go with it. It is for travelling underground.
      - A tyre track runs from where it lay straight into a cliff. Its owner did not go round.
    skills: [Driving, Geology, Prospecting, Submarine, Smuggling]

  - id: hot-dinner
    line: Burns radioactive soil to run any engine
    yes: machines ground heat poison
    no: user far water life sky tells makes fight flesh mind speech dead time
    use: A source of power.
    truth: >-
      It was built after the war, by someone who looked at what there was most of. It takes from a shovelful of
      fallout all the harm that it would ever have done, and turns a shaft with it. Its owners drove from crater to
      crater, as others go from well to well.
    primary: >-
      Runs any engine of up to truck size for 6 hours on 10 lbs. of radioactive earth. The ash is harmless, but whoever
      digs the fuel takes 1d rads.
    statistics: >-
      Powers one vehicle or machine for 6 hours on 5 kilograms of radioactive soil. Digging it without protection does
      1d4 damage.
    effect: It backfires, with a blue flash that is seen through closed eyes. 1d burning and 3d×5 rads.
    activation: >-
      It inhales the dirt from everyone's boots, and glows like a stove. Every dead motor in sight turns over once.
    secondary:
      - Keeps a tent warm all night on one pinch of dust
      - Recharges a power cell in 10 minutes
      - Growls louder as the ground gets more dangerous
    serendipity: >-
      What it leaves behind is the only perfectly clean earth in the waste, and gardeners will trade a good deal for a
      sack.
    clues:
      - It purrs on bad ground, and goes cold on clean. It lives on radiation.
      - It has been coupled to a dozen different motors, to judge by the scars. It drives machinery.
      - It drops pellets of warm, spotless clay. It is a furnace, and earth is what goes in.
      - Its last owner carried a lead shovel, and no fuel can. That owner dug for what others buy.
    skills: [Engineer, Driving, Hazardous Materials, Physics, Prospecting]
