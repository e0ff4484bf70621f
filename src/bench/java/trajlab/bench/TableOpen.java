package trajlab.bench;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.LongSupplier;
import trajlab.table.DataTable;

/** Opens a table of 100,000 rows beside FastCSV's bare read of the same file, then edits and saves one cell. */
public final class TableOpen {
    private static final int ROWS = 100_000;
    private static final int WARM_UP = 10;
    private static final int ROUNDS = 21;

    private TableOpen() {}

    public static void main(String[] args) throws IOException {
        Path file = Files.createTempFile("table", ".csv");
        try {
            Files.writeString(file, text(ROWS));
            DataTable table = DataTable.read(file);
            List<String> names =
                    List.of("FastCSV, bare read", "open", "open and index the names", "edit a cell", "bytes to save");
            double[] medians = medians(List.of(
                    () -> bareRead(file),
                    () -> DataTable.read(file).rowCount(),
                    () -> DataTable.read(file).findRow("Row_7"),
                    () -> table.withCell(ROWS / 2, 0, "1").rowCount(),
                    () -> table.withCell(ROWS / 2, 0, "1").bytes().length));
            System.out.printf(Locale.ROOT, "%d rows, %.1f MB%n", ROWS, Files.size(file) / 1e6);
            for (int i = 0; i < medians.length; i++) {
                System.out.printf(
                        Locale.ROOT, "%-26s %8.2f ms %6.2fx%n", names.get(i), medians[i], medians[i] / medians[0]);
            }
        } finally {
            Files.delete(file);
        }
    }

    static String text(int rows) {
        Random random = new Random(1);
        StringBuilder text = new StringBuilder("---,Speed,Mass,Damage,Count,bAuto,Title,Offset,Sound\r\n");
        for (int row = 0; row < rows; row++) {
            text.append(String.format(
                    Locale.ROOT,
                    "Row_%d,\"%.6f\",\"%.6f\",\"%.6f\",\"%d\",\"True\",\"INVTEXT(\"\"Item %d\"\")\",\"(X=1,Y=2,Z=3)\",\"/Game/Audio/Hit.Hit\"\r\n",
                    row,
                    900 * random.nextDouble(),
                    random.nextDouble(),
                    100 * random.nextDouble(),
                    random.nextInt(50),
                    row));
        }
        return text.toString();
    }

    private static long bareRead(Path file) {
        try (CsvReader<CsvRecord> reader = CsvReader.builder().ofCsvRecord(file)) {
            return reader.stream().mapToLong(CsvRecord::getFieldCount).sum();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Runs the jobs in turn, so that a busy machine slows them alike, and returns each one's median in ms. */
    static double[] medians(List<LongSupplier> jobs) {
        double[][] times = new double[jobs.size()][ROUNDS];
        for (int round = -WARM_UP; round < ROUNDS; round++) {
            for (int job = 0; job < jobs.size(); job++) {
                long start = System.nanoTime();
                if (jobs.get(job).getAsLong() <= 0) {
                    throw new IllegalStateException("job " + job + " did no work");
                }
                times[job][Math.max(0, round)] = (System.nanoTime() - start) / 1e6;
            }
        }
        return Arrays.stream(times)
                .mapToDouble(each -> Arrays.stream(each).sorted().toArray()[ROUNDS / 2])
                .toArray();
    }
}
