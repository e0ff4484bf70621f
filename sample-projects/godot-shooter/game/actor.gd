extends Spatial
# A soldier or the door: its hitboxes, and how a state places them.
# A state is {position, yaw, crouch, stride, life}, where life counts the respawns.

const TrajlabActor = preload("res://addons/trajlab/actor.gd")
const HITBOX_LAYER = 2
const PARTS = ["position", "yaw", "crouch", "stride"]

var state


func _init(id, size):
	name = id
	if id == "door":
		add_box("panel", Vector3(1.2, 2.4, 0.1) * size).translation.y = 1.2
	else:
		var head = SphereShape.new()
		head.radius = 0.12 * size
		add_hitbox("head", head)
		add_box("chest", Vector3(0.46, 0.56, 0.26) * size)
		add_capsule("arm", 0.06 * size, 0.45 * size)
		add_capsule("leg_l", 0.1 * size, 0.65 * size)
		add_capsule("leg_r", 0.1 * size, 0.65 * size)
	add_child(TrajlabActor.new())  # Trajlab: finds the hitboxes.


func add_box(id, size):
	var shape = BoxShape.new()
	shape.extents = size / 2
	return add_hitbox(id, shape)


func add_capsule(id, radius, length):
	var shape = CapsuleShape.new()
	shape.radius = radius
	shape.height = length
	return add_hitbox(id, shape)


func add_hitbox(id, shape):
	var body = StaticBody.new()
	body.name = id
	body.collision_layer = HITBOX_LAYER
	body.collision_mask = 0
	var collision = CollisionShape.new()
	collision.shape = shape
	body.add_child(collision)
	add_child(body)
	return body


func apply(given):
	state = given
	transform = Transform(Basis(Vector3.UP, state.yaw), state.position)
	if name == "door":
		return
	var hips = Transform(Basis(Vector3.RIGHT, -0.5 * state.crouch), Vector3(0, 0.9 - 0.4 * state.crouch, 0))
	$chest.transform = hips.translated(Vector3(0, 0.3, 0))
	$head.transform = hips.translated(Vector3(0, 0.72, 0))
	$arm.transform = hips.translated(Vector3(0.3, 0.42, -0.25))
	for side in [-1, 1]:
		var swing = Basis(Vector3.RIGHT, PI / 2 + side * 0.45 * sin(state.stride) + 0.9 * state.crouch)
		var hip = Transform(swing, hips.origin + Vector3(0.12 * side, 0, 0))
		get_node("leg_l" if side < 0 else "leg_r").transform = hip.translated(Vector3(0, 0, 0.45))


func hitboxes():
	return get_children().slice(0, get_child_count() - 2)


# Bullet finds a moved body only after its next step, unless the body leaves its space and joins it again.
func update_physics():
	for body in hitboxes():
		body.force_update_transform()
		PhysicsServer.body_set_space(body.get_rid(), RID())
		PhysicsServer.body_set_space(body.get_rid(), get_world().space)


# Nothing is interpolated across a respawn.
static func blend(from, to, share):
	var between = from.duplicate()
	for part in PARTS if from.life == to.life else []:
		between[part] = lerp(from[part], to[part], share)
	return between
