package trajlab.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class AtomicFileTest {
    @TempDir
    Path folder;

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkAndThePermissionsSurvive() throws IOException {
        Path real = Files.write(folder.resolve("real.csv"), new byte[] {1});
        Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-rw----"));
        Path link = Files.createSymbolicLink(folder.resolve("link.csv"), real);

        AtomicFile.write(link, new byte[] {2});

        assertThat(link).isSymbolicLink();
        assertThat(real).hasBinaryContent(new byte[] {2});
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
                .isEqualTo("rw-rw----");
    }

    @Test
    void aFailedSaveNamesTheFileAndLeavesNoDraft() {
        AtomicFile.write(folder.resolve("taken/inner.txt"), new byte[] {1});

        assertThatThrownBy(() -> AtomicFile.write(folder.resolve("taken"), new byte[] {2}))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("taken");

        assertThat(folder).isDirectoryNotContaining("glob:**.tmp");
        assertThat(folder.resolve("taken/inner.txt")).hasBinaryContent(new byte[] {1});
    }
}
