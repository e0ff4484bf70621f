tool
# All that the add-on needs of Godot 3 and that Godot 4 names or measures differently. MIT licence.

const STATIC_BODY = "StaticBody"
const COLLISION_OBJECT = "CollisionObject"
# Turns the Y axis, along which a recording's capsules lie, onto the Z axis of Godot 3's.
const CAPSULE_TURN = Basis(Vector3(1, 0, 0), Vector3(0, 0, 1), Vector3(0, -1, 0))


# The distance between the centres of the caps.
static func capsule_length(capsule):
	return capsule.height


static func box_size(box):
	return 2 * box.extents


static func quaternion(basis):
	return basis.get_rotation_quat()


static func tick_rate():
	return Engine.iterations_per_second


static func json(value):
	return JSON.print(value)


# Returns null if it is not JSON.
static func parse_json_text(text):
	return JSON.parse(text).result


static func read_text(path):
	var file = File.new()
	return file.get_as_text() if file.open(path, File.READ) == OK else ""


static func exists(path):
	return File.new().file_exists(path)


# Makes the folder if need be. Returns null on failure.
static func create_file(path):
	Directory.new().make_dir_recursive(path.get_base_dir())
	var file = File.new()
	return file if file.open(path, File.WRITE) == OK else null


static func rename(from, to):
	return Directory.new().rename(from, to)


static func add_tool(plugin, label, method):
	plugin.add_tool_menu_item(label, plugin, method)


# File.flush came with Godot 3.3. A seek also empties the buffer.
static func flush(file):
	file.seek_end()


static func utf8(text):
	return text.to_utf8()


static func bytes_from(bytes, start):
	return bytes.subarray(start, -1) if start < bytes.size() else PoolByteArray()


static func millis():
	return OS.get_ticks_msec()


static func tcp_status(peer):
	return peer.get_status()
