package trajlab.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static trajlab.cli.Run.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import trajlab.files.Json;
import trajlab.project.Fixture;

class BalanceCommandsTest {
    private static final String TABLE = "tables/DT_Weapons.csv";

    @TempDir
    Path folder;

    private Fixture sample() {
        return Fixture.sample("weapon-line-up", folder);
    }

    private static void strengthenTheRifle(Fixture project, String damage) {
        project.write(TABLE, project.read(TABLE).replace("'33.000000'", "'" + damage + "'"));
    }

    @Test
    void balanceWritesItsGridAsJsonCsvAndAPicture() throws IOException {
        sample();
        Run run = run(
                "balance",
                folder,
                "--duels",
                "5",
                "--json",
                "--csv",
                folder.resolve("b.csv"),
                "--png",
                folder.resolve("b.png"));
        assertThat(Json.items(run.json().get("kills")))
                .hasSize(7 * 8)
                .anySatisfy(row -> assertThat(Json.members(row))
                        .containsEntry("class", "Rifle")
                        .containsEntry("distance", 10.0)
                        .containsEntry("shots", 4.0)
                        .containsKey("expectedTime"));
        assertThat(Files.readAllLines(folder.resolve("b.csv"))).hasSize(1 + 7 * 8);
        assertThat(ImageIO.read(folder.resolve("b.png").toFile()).getWidth()).isPositive();
        assertThat(run("balance", folder, "--class", "rifle", "--shots", "3", "--out-to", "20")
                        .out())
                .contains("Damage 33.34");
        run("balance", folder, "--target", "Armored").refuses("Armoured");
        run("balance", folder, "--shots", "3").refuses("--out-to");
    }

    @Test
    void pinsOnKillsFailTheCheckAndASnapshotShowsWhy() throws IOException {
        Fixture project = sample();
        assertThat(run("validate", folder).status()).isZero();
        assertThat(run("check", folder, "--json").json()).containsEntry("passed", 3.0);
        assertThat(run("snapshot", folder, "Patch 1").status()).isZero();
        run("snapshot", folder, "patch 1").refuses("already");
        run("snapshot", folder, "../x").refuses("name");
        strengthenTheRifle(project, "55.000000");
        assertThat(run("check", folder).out()).contains("FAIL", "Rifle kills in 0.3 to 0.5 s at 50 m");
        Run compared = run("compare", folder, "--snapshot", "Patch 1", "--markdown", folder.resolve("pr.md"));
        assertThat(compared.status()).isEqualTo(1);
        assertThat(Files.readString(folder.resolve("pr.md")))
                .contains("- Rifle kills in 2 shots, not 4, out to 33 m.", "DT\\_Weapons");
        run("compare", folder, "--snapshot", "Patch 2").refuses("Patch 1");
    }

    @Test
    void aGitRevisionIsComparedWithoutTouchingTheFiles() throws Exception {
        Fixture project = sample();
        for (String line : List.of(
                "init -q",
                "add .",
                "-c user.name=Test -c user.email=test@example.com -c commit.gpgsign=false commit -qm First")) {
            assertThat(new ProcessBuilder(("git " + line).split(" ", -1))
                            .directory(folder.toFile())
                            .start()
                            .waitFor())
                    .isZero();
        }
        strengthenTheRifle(project, "36.000000");
        assertThat(run("compare", folder, "--revision", "HEAD").out())
                .contains("Rifle kills in 3 shots, not 4, out to 30.6 m.", "from 33 to 36");
        assertThat(project.read(TABLE)).contains("36.000000");
        run("compare", folder, "--revision", "nothing").refuses("no revision");
        run("compare", folder).refuses("--revision");
    }
}
