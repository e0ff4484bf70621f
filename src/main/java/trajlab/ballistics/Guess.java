package trajlab.ballistics;

/** What was assumed about the inside of an open part of a mesh, which has no inside of its own. */
public enum Guess {
    /** It ends at the part's next face, a back face within 2 m. */
    BACK_FACE,
    /** It is a sheet of the solid's thickness. */
    SHEET,
    /** It is ground, without a bottom. */
    GROUND
}
