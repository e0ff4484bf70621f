package trajlab.mesh;

/** Hears how far a long read has come. To cancel, throw {@link java.util.concurrent.CancellationException}. */
@FunctionalInterface
public interface Progress {
    Progress NONE = share -> {};

    /** Called every few milliseconds with a share between 0 and 1. */
    void report(double share);
}
