extends Node
# Writes one machine's recording for Trajectory Lab. Add it to the tree, and actor.gd to each character. MIT licence.
#
#     recorder.begin("user://server.jsonl")          # On a client: begin(path, {"player": my_id})
#     recorder.frame(now)                            # Whenever the actors have moved.
#     recorder.shot(id, shooter, now, origin, direction, {"rewindTo": past})    # While the actors stand rewound.
#     recorder.hit(id, result_of_intersect_ray)
#
# Times are seconds on the server's clock. A client gives the server time that it is drawing.

const Api = preload("engine.gd")
const Shapes = preload("shapes.gd")
const Actor = preload("actor.gd")
const Sender = preload("sender.gd")

# Whether each shot lists where the actors stood for its ray cast. This settles most disputes.
export var record_tested: bool = true
# Poses are written from this long before a shot to this long after it, in seconds.
export var margin: float = 0.3
# How long poses wait for a shot, in seconds: more than the longest rewind plus the margin.
export var ring_seconds: float = 2.0

var _file = null  # Or a Sender.
var _spawned = {}  # By id: the actor node whose life is being recorded.
var _ring = []  # The recent frames whose poses have not been written.
var _poses_until = -INF


# Starts a new file. The header may have "player", "match", "tags", "level", "maxRewind", "history" and "clock".
func begin(path, header = {}):
	end()
	_file = Api.create_file(path)
	if _file == null:
		push_error("Trajlab: cannot write " + path)
		return false
	_write_header(header)
	return true


# The same, but sends it to 'trajlab listen' or the workbench, which need not be running yet. The address is in numbers.
func send_to(ip, port, header = {}, token = ""):
	end()
	_file = Sender.new(ip, port, token)
	_write_header(header)
	return true


func _process(_delta):
	if _file is Sender:
		_file.pump()


func _write_header(header):
	var role = "client" if header.has("player") else "server"
	var gravity = ProjectSettings.get_setting("physics/3d/default_gravity")
	var fields = {"format": "trajlab-session/1", "role": role, "axes": "godot", "tickRate": Api.tick_rate(), "gravity": gravity}
	record("session", fields, header)


func end():
	if _file != null:
		_file.close()
	_file = null
	_spawned = {}
	_ring = []
	_poses_until = -INF


func _exit_tree():
	end()


# Records every actor as it stands now, and the spawns and despawns since the last frame.
func frame(time):
	if _file == null:
		return
	var present = {}
	for actor in get_tree().get_nodes_in_group(Actor.GROUP):
		present[actor.actor_id()] = actor
	for id in _spawned.keys():
		if not present.has(id):
			_spawned.erase(id)
			record("despawn", {"time": time, "id": id})
	for id in present:
		if _spawned.get(id) != present[id]:
			_spawn(time, present[id])
	var actors = _capture()
	var posed = time <= _poses_until
	record("frame", {"time": time, "actors": _describe(actors, posed)})
	if not posed:
		_ring.append({"time": time, "actors": actors})
	while _ring.size() > 0 and _ring[0].time < time - ring_seconds:
		_ring.pop_front()
	if not _file is Sender:
		Api.flush(_file)


# Call it right at the ray cast, with the direction after spread. The id must be the same on every machine.
# "more" may have "rewindTo" (on the server), "seed", "range", "weapon", "ping", "class" and "rejected".
func shot(id, shooter, time, origin, direction, more = {}):
	var fields = {"id": id, "shooter": shooter, "time": time, "origin": Shapes.vector(origin), "direction": Shapes.vector(direction)}
	# Actors in "tested" stand still for the whole shot, which is wrong for a projectile.
	if record_tested and not more.has("class"):
		fields["tested"] = _describe(_capture(), true)
	record("shot", fields, more)
	# Frames of equal time merge, so a frame that is already written gets its poses in a second line.
	var from = min(time, more.get("rewindTo", time)) - margin
	for i in range(_ring.size() - 1, -1, -1):
		if _ring[i].time >= from:
			record("frame", {"time": _ring[i].time, "actors": _describe(_ring[i].actors, true)})
			_ring.pop_back()
	keep_poses_until(time + margin)


# For a projectile: writes poses for as long as it may hit someone.
func keep_poses_until(time):
	_poses_until = max(_poses_until, time)


# Takes the result of intersect_ray, which is empty for a miss. "more" may have "damage" and "time".
func hit(shot_id, result, more = {}):
	if result.size() == 0:
		return
	var fields = {"shot": shot_id, "position": Shapes.vector(result.position)}
	for id in _spawned:
		var hitbox = _spawned[id].hitbox_of(result) if is_instance_valid(_spawned[id]) else ""
		if hitbox != "":
			fields["target"] = id
			fields["hitbox"] = hitbox
	if not fields.has("target"):
		fields["world"] = str(result.collider.name)
	record("hit", fields, more)


# A projectile's positions, one for each physics tick from its launch on.
func path(shot_id, positions):
	var points = []
	for i in range(positions.size()):
		points.append([float(i) / Api.tick_rate()] + Shapes.vector(positions[i]))
	record("path", {"shot": shot_id, "points": points})


func teleport(time, id):
	record("teleport", {"time": time, "id": id})


func death(time, id):
	record("death", {"time": time, "id": id})


# Starts a new life in the next frame, with the hitboxes that are enabled then.
func respawn(id):
	_spawned.erase(id)


# Any other record: a "class", or a type of the game's own, whose numbers the workbench can plot.
func record(type, fields, more = {}):
	if _file == null:
		return
	var line = {"type": type}
	for part in [fields, more]:
		for key in part:
			line[key] = part[key]
	if _file is Sender:
		_file.add(type, Api.json(line))
	else:
		_file.store_line(Api.json(line))


func _spawn(time, actor):
	var id = actor.actor_id()
	_spawned[id] = actor
	actor.find_hitboxes()
	var hitboxes = actor.rig()
	# A rig is named by its hitboxes, so that a life with other hitboxes does not redefine an earlier life's.
	var names = ""
	for hitbox in hitboxes:
		names += hitbox.name + " "
	var rig = "%s-%x" % [id, names.hash() & 0xFFFF]
	record("rig", {"id": rig, "hitboxes": hitboxes})
	record("spawn", {"time": time, "id": id, "rig": rig})


func _capture():
	var actors = []
	for id in _spawned:
		var actor = _spawned[id]
		if is_instance_valid(actor) and actor.is_inside_tree():
			actors.append({"id": id, "placement": actor.placement(), "poses": actor.poses()})
	return actors


func _describe(actors, posed):
	var described = []
	for actor in actors:
		var fields = {"id": actor.id, "position": Shapes.vector(actor.placement.origin), "rotation": Shapes.rotation(actor.placement.basis)}
		if posed:
			fields["pose"] = []
			for pose in actor.poses:
				fields["pose"].append(Shapes.vector(pose.origin) + Shapes.rotation(pose.basis))
		described.append(fields)
	return described
