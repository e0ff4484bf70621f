package trajlab.analysis.pins;

import java.io.StringWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Pins as the JUnit XML that CI servers read: a suite for each scene, where a broken pin is an error. */
public final class JUnitReport {
    private JUnitReport() {}

    public static String of(String project, List<PinResult> verdicts) {
        StringWriter text = new StringWriter();
        try {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
            xml.writeStartDocument("UTF-8", "1.0");
            open(xml, "\n", "testsuites", project, verdicts);
            Map<String, List<PinResult>> scenes = verdicts.stream()
                    .collect(
                            Collectors.groupingBy(verdict -> verdict.group(), LinkedHashMap::new, Collectors.toList()));
            for (Map.Entry<String, List<PinResult>> scene : scenes.entrySet()) {
                open(xml, "\n  ", "testsuite", scene.getKey(), scene.getValue());
                for (PinResult verdict : scene.getValue()) {
                    write(xml, project, verdict);
                }
                xml.writeCharacters("\n  ");
                xml.writeEndElement();
            }
            xml.writeCharacters("\n");
            xml.writeEndDocument();
            xml.close();
        } catch (XMLStreamException impossible) {
            throw new IllegalStateException(impossible);
        }
        return text + "\n";
    }

    private static void open(XMLStreamWriter xml, String indent, String element, String name, List<PinResult> verdicts)
            throws XMLStreamException {
        xml.writeCharacters(indent);
        xml.writeStartElement(element);
        xml.writeAttribute("name", legal(name));
        xml.writeAttribute("tests", Integer.toString(verdicts.size()));
        xml.writeAttribute("failures", count(verdicts, PinResult.Status.FAIL));
        xml.writeAttribute("errors", count(verdicts, PinResult.Status.BROKEN));
    }

    private static String count(List<PinResult> verdicts, PinResult.Status status) {
        return Long.toString(
                verdicts.stream().filter(verdict -> verdict.status() == status).count());
    }

    private static void write(XMLStreamWriter xml, String project, PinResult verdict) throws XMLStreamException {
        xml.writeCharacters("\n    ");
        xml.writeStartElement("testcase");
        xml.writeAttribute("classname", legal(project + "." + verdict.group()));
        xml.writeAttribute("name", legal(verdict.title()));
        if (verdict.status() != PinResult.Status.PASS) {
            xml.writeEmptyElement(verdict.status() == PinResult.Status.FAIL ? "failure" : "error");
            xml.writeAttribute("message", legal(verdict.found()));
        }
        xml.writeEndElement();
    }

    /** XML has no way to write these, not even escaped. */
    private static String legal(String text) {
        return text.replaceAll("[\\p{Cc}\\p{Cs}\\x{FFFE}\\x{FFFF}]", " ");
    }
}
