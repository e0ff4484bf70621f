tool
# All that the add-on needs of Godot 4 and that Godot 3 names or measures differently. MIT licence.
# It follows Godot 4's class reference, and has not been run in that engine.

const STATIC_BODY = "StaticBody3D"
const COLLISION_OBJECT = "CollisionObject3D"
# Godot 4's capsules lie along Y, as a recording's do.
const CAPSULE_TURN = Basis.IDENTITY


# The distance between the centres of the caps. Godot 4's height includes the caps.
static func capsule_length(capsule):
	return max(0.0, capsule.height - 2 * capsule.radius)


static func box_size(box):
	return box.size


static func quaternion(basis):
	return basis.get_rotation_quaternion()


static func tick_rate():
	return Engine.physics_ticks_per_second


static func json(value):
	return JSON.stringify(value, "", false)


# Returns null if it is not JSON.
static func parse_json_text(text):
	return JSON.parse_string(text)


static func read_text(path):
	return FileAccess.get_file_as_string(path)


static func exists(path):
	return FileAccess.file_exists(path)


# Makes the folder if need be. Returns null on failure.
static func create_file(path):
	DirAccess.make_dir_recursive_absolute(path.get_base_dir())
	return FileAccess.open(path, FileAccess.WRITE)


static func rename(from, to):
	return DirAccess.rename_absolute(from, to)


static func add_tool(plugin, label, method):
	plugin.add_tool_menu_item(label, Callable(plugin, method))


static func flush(file):
	file.flush()


static func utf8(text):
	return text.to_utf8_buffer()


static func bytes_from(bytes, start):
	return bytes.slice(start)


static func millis():
	return Time.get_ticks_msec()


static func tcp_status(peer):
	peer.poll()
	return peer.get_status()
