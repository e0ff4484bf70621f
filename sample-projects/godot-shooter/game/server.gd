extends "machine.gd"
# Moves the soldiers and the door, sends snapshots, and tests each shot in the past that the client saw.

const Grenade = preload("grenade.gd")
const HITS_TO_KILL = 8

var tick = 0
var max_rewind = 0.5
var history_seconds = 1.0
var lives = {}
var wounds = {}


func _ready():
	max_rewind = 0.1 if has_fault("cap") else max_rewind
	history_seconds = 0.1 if has_fault("short-history") else history_seconds
	var header = {"level": ".", "maxRewind": max_rewind, "history": history_seconds}
	start(header, 0.85 if has_fault("hitbox-size") else 1.0)


func _physics_process(_delta):
	tick += 1
	var now = tick * TICK
	var messages = link.exchange(now)
	if messages == null:
		stop("The client has gone.")
		return
	var states = {}
	for id in actors:
		if wounds.get(id, 0) >= HITS_TO_KILL:
			wounds[id] = 0
			lives[id] = lives.get(id, 0) + 1
			recorder.respawn(id)  # Trajlab
		states[id] = route(id, now)
		actors[id].apply(states[id])
	history.append({"time": now, "states": states})
	while history[0].time < now - history_seconds - TICK / 2:
		history.pop_front()
	recorder.frame(now)  # Trajlab
	link.send(now, history.back(), false)
	for message in messages:
		if message.type == "fire":
			fire(now, message)
		else:
			add_child(Grenade.new(recorder, now, message, actors.keys()))
	if now >= options.seconds:
		stop()


# The soldiers strafe, turn and crouch, and the door slides.
func route(id, now):
	var life = lives.get(id, 0)
	if id == "door":
		return {"position": Vector3(2.2 + 1.4 * sin(1.3 * now), 0, -8), "yaw": 0.0, "crouch": 0.0, "stride": 0.0, "life": life}
	var lane = SOLDIERS.find(id)
	var t = now + 7.3 * lane + 3.1 * life + options.random
	return {
		"position": Vector3(3.0 * (lane - 1) + 2.2 * sin(1.6 * t), 0, -11.5 - 1.5 * lane + 0.5 * sin(0.9 * t)),
		"yaw": 1.1 * sin(2.3 * t),
		"crouch": smoothstep(0.2, 0.8, sin(1.9 * t)),
		"stride": 8.0 * t,
		"life": life,
	}


func fire(now, message):
	var rewind_to = rewind_time(now, message.drawn)
	var present = history.back().states
	var excluded = []
	for id in actors:
		actors[id].apply(rewound(id, rewind_to, present[id]))
		# A life that has ended cannot be hit.
		if actors[id].state.life != present[id].life or wounds.get(id, 0) >= HITS_TO_KILL:
			excluded += actors[id].hitboxes()

	var shot_seed = message.seed + (1 if has_fault("seed") else 0)
	var origin = message.eye + (Vector3(0.08, -0.06, 0) if has_fault("origin") else Vector3.ZERO)
	var direction = with_spread(message.aim, shot_seed)
	var result = cast(origin, direction, excluded)

	# Trajlab: the shot is recorded while the actors still stand rewound.
	var more = {"rewindTo": rewind_to, "seed": shot_seed, "range": RANGE, "weapon": "rifle", "ping": options.ping / 1000}
	recorder.shot(message.id, "player", now, origin, direction, more)
	recorder.hit(message.id, result)

	for id in actors:
		actors[id].apply(present[id])
	if has_fault("deaths") and result and result.collider.get_parent().name in SOLDIERS:
		wound(now, result.collider.get_parent().name)


func rewind_time(now, drawn):
	var wanted = drawn
	if has_fault("late"):
		wanted += 2 * TICK
	if has_fault("whole-tick"):
		wanted = floor(wanted / TICK) * TICK
	if has_fault("no-rewind"):
		wanted = now
	return clamp(wanted, now - min(max_rewind, history_seconds), now)


func rewound(id, time, present):
	if has_fault("door") and id == "door":
		return present
	var state = state_at(id, time + (TICK if has_fault("slot") else 0.0))
	if has_fault("pose"):
		state.crouch = present.crouch
		state.stride = present.stride
	if has_fault("turn"):
		state.yaw = present.yaw
	if has_fault("place"):
		state.position = present.position
	return state


func wound(now, id):
	wounds[id] = wounds.get(id, 0) + 1
	if wounds[id] == HITS_TO_KILL:
		recorder.death(now, id)  # Trajlab
