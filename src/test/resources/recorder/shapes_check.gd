extends SceneTree
# Exports a level of every kind of shape, turned and scaled, and writes where Godot's own rays hit it.

const LevelExport = preload("res://addons/trajlab/level_export.gd")
const Actor = preload("res://addons/trajlab/actor.gd")

var level = Spatial.new()
var random = RandomNumberGenerator.new()
var frames = 0


func add(id, shape, place, turned = true):
	var body = StaticBody.new()
	body.name = id
	body.translation = place
	if turned:
		body.rotation = Vector3(random.randf(), random.randf(), random.randf()) * 6
	var collision = CollisionShape.new()
	collision.shape = shape
	collision.translation = Vector3(0.1, 0.2, 0) if turned else Vector3.ZERO
	body.add_child(collision)
	level.add_child(body)
	shape.margin = 0.001
	return body


func _initialize():
	random.seed = 5
	var box = BoxShape.new()
	box.extents = Vector3(0.4, 0.7, 1)
	add("Box", box, Vector3(0, 3, 0)).scale = Vector3.ONE * 1.5
	add("Sphere", SphereShape.new(), Vector3(10, 3, 0))
	var capsule = CapsuleShape.new()
	capsule.radius = 0.5
	add("Capsule", capsule, Vector3(20, 3, 0))
	add("Cylinder", CylinderShape.new(), Vector3(30, 3, 0))
	var hull = ConvexPolygonShape.new()
	var points = []
	for _i in range(20):
		points.append(Vector3(random.randf_range(-1, 1), random.randf_range(-1, 1), random.randf_range(-1, 1)))
	hull.points = points
	add("Hull", hull, Vector3(40, 3, 0))
	var mesh = CubeMesh.new().create_trimesh_shape()
	add("Mesh", mesh, Vector3(50, 3, 0))
	var terrain = HeightMapShape.new()
	terrain.map_width = 3
	terrain.map_depth = 3
	terrain.map_data = [-1, -0.2, 0.3, 0.4, 0, 1, -0.5, 0.6, 0.1]
	add("Terrain", terrain, Vector3(60, 3, 0), false)
	add("Ground", PlaneShape.new(), Vector3(0, -1, 0), false)
	add("Door", box, Vector3(0, 3, 50)).add_child(Actor.new())
	add("Disabled", box, Vector3(0, 3, 60)).get_child(0).disabled = true
	root.add_child(level)


func _iteration(_delta):
	frames += 1
	if frames != 3:
		return false
	LevelExport.write(level, "res://shapes")
	var file = File.new()
	file.open("res://shapes/rays.txt", File.WRITE)
	for i in range(350):
		var from = Vector3(10 * (i % 7) + random.randf_range(-0.9, 0.9), 9, random.randf_range(-0.9, 0.9))
		var hit = level.get_world().direct_space_state.intersect_ray(from, from + Vector3.DOWN * 12)
		file.store_line("%f %f %f %s" % [from.x, from.z, hit.position.y, hit.collider.name])
	file.close()
	quit()
	return true
