# Builds the level of job.json, throws its spheres all at once without letting them meet, and writes paths.json.
extends SceneTree

var job
var bodies = []
var paths = []


func vector(v):
	return Vector3(v[0], v[1], v[2])


func surface():
	var material = PhysicsMaterial.new()
	material.friction = job.friction
	# Godot adds the two bodies' values.
	material.bounce = job.bounce / 2
	return material


func add(body, shape):
	var collider = CollisionShape.new()
	collider.shape = shape
	body.add_child(collider)
	body.physics_material_override = surface()
	root.add_child(body)


func _initialize():
	var file = File.new()
	file.open("job.json", File.READ)
	job = parse_json(file.get_as_text())
	Engine.iterations_per_second = int(job.rate)
	for solid in job.solids:
		var body = StaticBody.new()
		var q = solid.rotation
		body.transform = Transform(Basis(Quat(q[0], q[1], q[2], q[3])), vector(solid.position))
		var shape
		if solid.has("size"):
			shape = BoxShape.new()
			shape.extents = vector(solid.size).abs() / 2
		else:
			var corners = PoolVector3Array()
			for corner in solid.corners:
				corners.append(vector(corner))
			shape = ConcavePolygonShape.new()
			shape.set_faces(corners)
		add(body, shape)
	for launch in job.launches:
		var body = RigidBody.new()
		var shape = SphereShape.new()
		shape.radius = job.radius
		body.translation = vector(launch.position)
		body.collision_layer = 2
		body.collision_mask = 1
		# Godot adds the project's 0.1.
		body.linear_damp = job.linearDamp - 0.1
		body.angular_damp = job.angularDamp - 0.1
		body.continuous_cd = job.continuous
		body.linear_velocity = vector(launch.velocity)
		body.angular_velocity = vector(launch.spin)
		add(body, shape)
		bodies.append(body)
		paths.append([])


func _iteration(_delta):
	for i in bodies.size():
		var place = PhysicsServer.body_get_state(bodies[i].get_rid(), PhysicsServer.BODY_STATE_TRANSFORM).origin
		paths[i].append([place.x, place.y, place.z])
	if paths[0].size() <= job.ticks:
		return false
	var file = File.new()
	file.open("paths.json", File.WRITE)
	file.store_string(to_json(paths))
	file.close()
	quit()
	return true
