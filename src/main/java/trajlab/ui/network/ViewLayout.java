package trajlab.ui.network;

/** How the Network workspace shows the machines. */
enum ViewLayout {
    /** The chosen client with the bodies that it predicts, under the server's ghosts. */
    CLIENT,
    /** The shooter, the server and the victim of the shot in focus, each in its own view. */
    SIDE_BY_SIDE,
    /** Those three in one view. */
    OVERLAID
}
