package trajlab.cli;

/** One hitbox that a machine had a shot hit, as {@code simulate} and {@code audit} print it. */
record HitJson(String target, String hitbox) {}
