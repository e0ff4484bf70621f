extends Spatial
# What the server and the client share: the actors, the history of their states, and the hit test.

const Recorder = preload("res://addons/trajlab/recorder.gd")
const Actor = preload("actor.gd")
const Link = preload("link.gd")

const SOLDIERS = ["ada", "bo", "cy"]
const TICK = 1.0 / 60
const RANGE = 50.0
const SPREAD = 0.008  # Radians.

var options
var link = Link.new()
var recorder = Recorder.new()
var actors = {}
var history = []  # Snapshots, oldest first. Each is {time, states}.


func start(header, hitbox_size):
	for id in SOLDIERS + ["door"]:
		actors[id] = Actor.new(id, hitbox_size)
		add_child(actors[id])
	add_child(recorder)
	recorder.record_tested = not options.untested
	if not link.open(options):
		stop("The %s got no connection on port %d." % [options.role, options.port])
	elif options.send > 0:
		recorder.send_to("127.0.0.1", options.send, header)  # Trajlab
	elif not recorder.begin("%s/%s.jsonl" % [options.out, options.role], header):  # Trajlab
		stop("The recording cannot be written.")


func stop(problem = ""):
	if problem != "":
		printerr(problem)
	link.close()
	set_process(false)
	set_physics_process(false)
	get_tree().quit(0 if problem == "" else 1)


func has_fault(fault):
	return fault in options.fault


# An actor's state at a time, between the two snapshots around it.
func state_at(id, time):
	var later = history.size() - 1
	while later > 0 and history[later - 1].time > time:
		later -= 1
	var from = history[max(0, later - 1)]
	var to = history[later]
	if time >= to.time or time < from.time:
		return to.states[id].duplicate() if time >= to.time else from.states[id].duplicate()
	return Actor.blend(from.states[id], to.states[id], (time - from.time) / (to.time - from.time))


func with_spread(aim, shot_seed):
	var random = RandomNumberGenerator.new()
	random.seed = hash(str(shot_seed, " spread"))
	var error = Vector3(random.randf_range(-1, 1), random.randf_range(-1, 1), random.randf_range(-1, 1))
	return (aim.normalized() + error * SPREAD).normalized()


# The engine's own ray cast, against the level and the hitboxes as they stand now.
func cast(origin, direction, excluded = []):
	for actor in actors.values():
		actor.update_physics()
	return get_world().direct_space_state.intersect_ray(origin, origin + direction * RANGE, excluded, 1 | Actor.HITBOX_LAYER)
