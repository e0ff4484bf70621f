tool
# Writes the collision shapes of a scene's static bodies, and their physics materials, as a Trajectory Lab project.
# MIT licence.
#
#     preload("res://addons/trajlab/level_export.gd").write(level_node, "res://trajlab")

const Api = preload("engine.gd")
const Shapes = preload("shapes.gd")
const Actor = preload("actor.gd")

const MATERIALS = "tables/physics-materials.csv"
const HEADER = "Name,Toughness,Bounciness,Friction"
# Godot has no toughness, so a new material gets this many MPa.
const TOUGHNESS = "50"
# The side of the box that stands for an endless plane, in metres.
const PLANE_SIZE = 2000.0


# The level must be in the tree. It replaces the scene's objects and keeps its launchers. Returns whether it could.
static func write(level, folder, scene_name = "main", layers = 0xFFFFF):
	var scene_path = "%s/scenes/%s.json" % [folder, scene_name]
	var scene = Api.parse_json_text(Api.read_text(scene_path)) if Api.exists(scene_path) else {"format": "trajlab-scene/1"}
	if typeof(scene) != TYPE_DICTIONARY:
		push_error("Trajlab: %s is not a scene, so it is not written over" % scene_path)
		return false
	var files = {}
	var materials = {}
	scene["objects"] = []
	for part in Shapes.find(level, layers):
		if not part.body.is_class(Api.STATIC_BODY) or _is_actor(part.body, level):
			continue
		var object = _object(part, "meshes/%s/%d.obj" % [scene_name, files.size() + 1], files)
		if object.size() == 0:
			push_warning("Trajlab: %s is a %s, which is left out" % [part.name, part.shape.get_class()])
			continue
		object["name"] = part.name
		object["material"] = _material(part.body.physics_material_override, materials)
		scene["objects"].append(object)
	files["scenes/%s.json" % scene_name] = _json_text(scene)
	var table = Api.read_text(folder + "/" + MATERIALS) if Api.exists(folder + "/" + MATERIALS) else HEADER
	if HEADER in table.split("\n")[0]:
		files[MATERIALS] = _materials_text(table, materials)
	else:
		push_warning("Trajlab: %s has other columns now, so it is left as it is" % MATERIALS)
	if not Api.exists(folder + "/project.json"):
		var gravity = ProjectSettings.get_setting("physics/3d/default_gravity")
		var columns = {"Bounciness": "Bounciness", "Friction": "Friction"}
		var project = {"format": "trajlab-project/1", "gravity": gravity, "tables": {"toughness": MATERIALS}, "columns": columns}
		files["project.json"] = _json_text(project)
	for relative in files:
		if not _save(folder + "/" + relative, files[relative]):
			return false
	print("Trajlab: wrote %d objects to %s" % [scene["objects"].size(), scene_path])
	return true


# Doors and lifts are in the recording, so they are no part of the level.
static func _is_actor(node, level):
	for child in node.get_children():
		if child.get_script() == Actor:
			return true
	return node != level and _is_actor(node.get_parent(), level)


static func _object(part, mesh_file, files):
	var placed = Shapes.placement(part)
	var object = Shapes.describe(part)
	if Shapes.kind(part) in ["Plane", "WorldBoundary"]:
		var plane = part.shape.plane
		var side = plane.normal.cross(Vector3.RIGHT if abs(plane.normal.x) < 0.9 else Vector3.UP).normalized()
		placed.origin += _turned(placed.basis, plane.normal * (plane.d - 0.5))
		placed.basis = placed.basis * Basis(side, plane.normal, side.cross(plane.normal))
		object = {"shape": "box", "size": [PLANE_SIZE, 1, PLANE_SIZE]}
	if object.size() == 0:
		var corners = _triangles(part)
		if corners.size() == 0:
			return {}
		files[mesh_file] = _obj_text(corners, placed)
		return {"shape": "mesh", "file": mesh_file, "axes": "godot"}
	if object.has("size"):
		object["size"] = [object["size"][0], object["size"][2], object["size"][1]]
	if object.has("length"):
		object["length"] = max(object["length"], 0.001)
	object["position"] = Shapes.vector(_z_up(placed.origin))
	object["rotation"] = _degrees(_z_up(placed.basis.x).normalized(), _z_up(placed.basis.y).normalized())
	return object


static func _turned(basis, v):
	return basis.x * v.x + basis.y * v.y + basis.z * v.z


static func _z_up(v):
	return Vector3(v.x, -v.z, v.y)


# Degrees about the fixed X, then Y, then Z axis, of a shape whose own X and Z axes point as given.
static func _degrees(x, z):
	var y = z.cross(x)
	var flat = Vector2(x.x, x.y).length()
	var roll = atan2(y.z, z.z) if flat > 0.00001 else 0.0
	var yaw = atan2(x.y, x.x) if flat > 0.00001 else atan2(-y.x, y.y)
	return [roll * 180 / PI, atan2(-x.z, flat) * 180 / PI, yaw * 180 / PI]


# Three corners for each triangle, clockwise from outside as Godot has them.
static func _triangles(part):
	match Shapes.kind(part):
		"ConcavePolygon":
			return Array(part.shape.get_faces())
		"ConvexPolygon":
			return _hull(part.shape.points)
		"HeightMap":
			return _terrain(part.shape)
	return []


# Godot gives scripts a hull's points but not its faces. Each point in turn replaces the faces that it can see.
static func _hull(points):
	var faces = []
	for i in range(2, points.size()):
		if faces.size() == 0 and (points[1] - points[0]).cross(points[i] - points[0]).length() > 0.000001:
			faces = [[0, 1, i], [0, i, 1]]
	# A second pass takes the points that lay in the plane of the first triangle.
	for step in range(2 * points.size()):
		var i = step % points.size()
		var kept = []
		var edges = {}
		for face in faces:
			if Plane(points[face[0]], points[face[1]], points[face[2]]).distance_to(points[i]) > 0.0001:
				for k in range(3):
					edges[Vector2(face[k], face[(k + 1) % 3])] = true
			else:
				kept.append(face)
		for edge in edges:
			if not edges.has(Vector2(edge.y, edge.x)):
				kept.append([int(edge.x), int(edge.y), i])
		faces = kept
	var corners = []
	for face in faces:
		corners += [points[face[0]], points[face[1]], points[face[2]]]
	return corners


static func _terrain(shape):
	var heights = shape.map_data
	var corners = []
	for z in range(shape.map_depth - 1):
		for x in range(shape.map_width - 1):
			for step in [[0, 0], [1, 0], [0, 1], [1, 0], [1, 1], [0, 1]]:
				var height = heights[(z + step[1]) * shape.map_width + x + step[0]]
				corners.append(Vector3(x + step[0] - (shape.map_width - 1) / 2.0, height, z + step[1] - (shape.map_depth - 1) / 2.0))
	return corners


static func _obj_text(corners, placed):
	var text = ""
	for corner in corners:
		text += "v %f %f %f\n" % Shapes.vector(placed.origin + _turned(placed.basis, corner))
	# OBJ's fronts are counter-clockwise, and a mirroring scale reverses them once more.
	var mirrored = placed.basis.determinant() < 0
	for i in range(1, corners.size(), 3):
		text += "f %d %d %d\n" % ([i, i + 1, i + 2] if mirrored else [i, i + 2, i + 1])
	return text


# Adds a material to the table, and returns its name: its resource's or its file's, or else one made of its values.
static func _material(material, materials):
	var values = [0.0, 1.0] if material == null else [0.0 if material.absorbent else material.bounce, material.friction]
	var named = "Default" if material == null else material.resource_name
	if named == "" and material.resource_path != "" and not "::" in material.resource_path:
		named = material.resource_path.get_file().get_basename()
	named = named.replace(",", " ").replace('"', " ").strip_edges()
	if named == "" or materials.get(named, values) != values:
		named = ("%s bounce %.2f friction %.2f" % ([named] + values)).strip_edges()
	materials[named] = values
	return named


# Updates the bounciness and friction in a table's text. Its other cells and rows stay.
static func _materials_text(table, materials):
	var rows = {}
	for line in table.split("\n", false):
		var cells = Array(line.strip_edges().split(","))
		rows[cells[0].replace('"', "")] = cells
	for named in materials:
		var cells = rows.get(named, [named, TOUGHNESS])
		cells.resize(int(max(4, cells.size())))
		cells[2] = "%.4f" % materials[named][0]
		cells[3] = "%.4f" % materials[named][1]
		rows[named] = cells
	var text = ""
	for cells in rows.values():
		for i in range(cells.size()):
			text += ("" if cells[i] == null else cells[i]) + ("," if i < cells.size() - 1 else "\n")
	return text


# One object on each line, so that two exports can be compared.
static func _json_text(scene):
	var text = ""
	for key in scene:
		var value = Api.json(scene[key])
		if typeof(scene[key]) == TYPE_ARRAY:
			value = ""
			for item in scene[key]:
				value += ("" if value == "" else ",") + "\n    " + Api.json(item)
			value = "[" + value + "\n  ]"
		text += ("{" if text == "" else ",") + "\n  " + Api.json(key) + ": " + value
	return text + "\n}\n"


static func _save(path, text):
	var file = Api.create_file(path + ".tmp")
	if file != null:
		file.store_string(text)
		file.close()
	if file == null or Api.rename(path + ".tmp", path) != OK:
		push_error("Trajlab: cannot write " + path)
		return false
	return true
