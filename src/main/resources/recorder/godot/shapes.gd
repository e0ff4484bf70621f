tool
# Finds and describes collision shapes, for the hitboxes and for the level export. MIT licence.

const Api = preload("engine.gd")


# The enabled shapes in and below a node, on any of some collision layers. Each is {body, owner_id, shape, name}.
static func find(node, layers):
	var found = []
	if node.is_class(Api.COLLISION_OBJECT) and (node.collision_layer & layers) != 0:
		var owners = node.get_shape_owners()
		for owner_id in owners:
			if node.is_shape_owner_disabled(owner_id):
				continue
			# The only shape of a body takes the body's name, since it is seldom given one of its own.
			var named = node if owners.size() == 1 else node.shape_owner_get_owner(owner_id)
			for i in range(node.shape_owner_get_shape_count(owner_id)):
				var shape = node.shape_owner_get_shape(owner_id, i)
				found.append({"body": node, "owner_id": owner_id, "shape": shape, "name": str(named.name)})
	for child in node.get_children():
		found += find(child, layers)
	return found


# "Sphere", "Capsule", "Box", "Cylinder", "ConvexPolygon" and so on, in either version of Godot.
static func kind(part):
	return part.shape.get_class().trim_suffix("3D").trim_suffix("Shape")


# The shape's place in the world, with its scale. A capsule lies along the Y axis of the result.
static func placement(part):
	var placed = part.body.global_transform * part.body.shape_owner_get_transform(part.owner_id)
	if kind(part) == "Capsule":
		placed.basis = placed.basis * Api.CAPSULE_TURN
	return placed


# The fields of a sphere, capsule, cylinder or box at its final size, in Godot's axes. Empty for any other shape.
static func describe(part):
	var scale = placement(part).basis.get_scale().abs()
	var across = max(scale.x, scale.z)
	match kind(part):
		"Sphere":
			return {"shape": "sphere", "radius": part.shape.radius * max(across, scale.y)}
		"Capsule":
			var length = Api.capsule_length(part.shape) * scale.y
			return {"shape": "capsule", "radius": part.shape.radius * across, "length": length}
		"Cylinder":
			return {"shape": "cylinder", "radius": part.shape.radius * across, "length": part.shape.height * scale.y}
		"Box":
			return {"shape": "box", "size": vector(Api.box_size(part.shape) * scale)}
	return {}


static func vector(v):
	return [v.x, v.y, v.z]


static func rotation(basis):
	var q = Api.quaternion(basis)
	return [q.x, q.y, q.z, q.w]
