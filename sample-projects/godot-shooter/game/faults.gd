# The switches of --fault. Search for a name to find the lines that commit the fault.

const ALL = {
	"no-rewind": "The server tests the present.",
	"late": "The server rewinds two ticks too little.",
	"cap": "The server rewinds at most 100 ms.",
	"short-history": "The server keeps 100 ms of history.",
	"whole-tick": "The server rounds the rewind time down to a tick.",
	"slot": "The server reads its history one slot too late.",
	"pose": "The server does not rewind crouching and the stride.",
	"turn": "The server does not rewind rotations.",
	"place": "The server does not rewind positions.",
	"door": "The server does not rewind the door.",
	"seed": "The server draws the spread from the next seed.",
	"origin": "The server fires from the muzzle, and the client from the eye.",
	"aim": "The client sends its aim rounded to 1/128.",
	"hitbox-size": "The server's hitboxes are 15% smaller.",
	"smoothing": "The client smooths positions, so it draws them behind the time that it reports.",
	"client-pose": "The client plays the stride out of step with the server.",
	"unreliable": "The fire message can be lost.",
	"deaths": "Soldiers die and respawn while shots are on their way. This is no fault, but it causes disputes.",
}
