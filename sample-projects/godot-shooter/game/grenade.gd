extends RigidBody
# A grenade on the server, moved by the engine's own physics. It bounces off the level, and records its path.

const SPEED = 11.0
const RADIUS = 0.06
const FUSE_TICKS = 180

var recorder
var id
var positions = []


func _init(given_recorder, now, message, ignored):
	recorder = given_recorder
	id = message.id
	var collision = CollisionShape.new()
	collision.shape = SphereShape.new()
	collision.shape.radius = RADIUS
	add_child(collision)
	collision_layer = 0
	collision_mask = 1
	physics_material_override = PhysicsMaterial.new()
	physics_material_override.bounce = 0.35
	translation = message.eye
	linear_velocity = message.aim * SPEED
	positions.append(translation)
	recorder.shot(id, "player", now, message.eye, message.aim, {"class": "Grenade", "ignore": ignored})  # Trajlab


func _physics_process(_delta):
	positions.append(PhysicsServer.body_get_state(get_rid(), PhysicsServer.BODY_STATE_TRANSFORM).origin)
	if positions.size() > FUSE_TICKS:
		recorder.path(id, positions)  # Trajlab
		queue_free()
