extends "machine.gd"
# Draws the actors a little in the past, between snapshots. A bot plays: it strafes, shoots and throws grenades.

const INTERPOLATION_DELAY = 0.1
const SHOT_INTERVAL = 0.07
const GRENADE_INTERVAL = 0.25
# Nothing is fired in the match's last seconds, so that the server sees each shot and grenade to its end.
const LAST_SHOT = 0.5
const LAST_GRENADE = 3.5

var clock = 0.0
var random = RandomNumberGenerator.new()
var shots = 0
var grenades = 0


func _ready():
	random.seed = options.random
	start({"player": "player"}, 1.0)


func _process(delta):
	clock += delta
	var messages = link.exchange(clock)
	if messages == null:
		stop("The server has gone.")
		return
	for snapshot in messages:
		if history.empty() or snapshot.time > history.back().time:
			history.append(snapshot)
	while history.size() > 60:
		history.pop_front()
	var drawn = clock - options.ping / 2000 - INTERPOLATION_DELAY
	if not history.empty() and drawn >= history[0].time:
		draw(drawn)
		play(drawn)
	if clock >= options.seconds:
		stop()


func draw(drawn):
	for id in actors:
		var before = actors[id].state
		var state = state_at(id, drawn)
		if before != null and before.life != state.life:
			recorder.respawn(id)  # Trajlab
		elif before != null and has_fault("smoothing"):
			state.position = before.position.linear_interpolate(state.position, 0.3)
		if has_fault("client-pose"):
			state.stride += 1.5
		actors[id].apply(state)
	recorder.frame(drawn)  # Trajlab: a client's times are the server time that it draws.


func play(drawn):
	var eye = Vector3(1.5 * sin(0.7 * clock), 1.6, 0)
	if clock > 0.6 + shots * SHOT_INTERVAL and clock < options.seconds - LAST_SHOT:
		fire(drawn, eye)
	if grenades < options.grenades and clock > grenades * GRENADE_INTERVAL and clock < options.seconds - LAST_GRENADE:
		grenades += 1
		var aim = Vector3(random.randf_range(-0.8, 0.8), random.randf_range(-0.2, 0.6), -1).normalized()
		link.send(clock, {"type": "throw", "id": "grenade-%d" % grenades, "eye": eye, "aim": aim}, true)


func fire(drawn, eye):
	shots += 1
	var id = "shot-%d" % shots
	var hitboxes = actors[SOLDIERS[shots / 10 % SOLDIERS.size()]].hitboxes()
	var error = Vector3(random.randfn(0, 0.06), random.randfn(0, 0.06), 0)
	var aim = (hitboxes[random.randi() % hitboxes.size()].global_transform.origin + error - eye).normalized()
	var direction = with_spread(aim, shots)
	var result = cast(eye, direction)

	# Trajlab: the same two calls as on the server.
	recorder.shot(id, "player", drawn, eye, direction, {"seed": shots, "range": RANGE, "weapon": "rifle"})
	recorder.hit(id, result)

	if has_fault("aim"):
		aim = aim.snapped(Vector3.ONE / 128)
	var message = {"type": "fire", "id": id, "drawn": drawn, "eye": eye, "aim": aim, "seed": shots}
	link.send(clock, message, not has_fault("unreliable"))
