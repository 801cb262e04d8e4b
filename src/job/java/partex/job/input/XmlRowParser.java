package partex.job.input;

import com.fasterxml.aalto.stax.InputFactoryImpl;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** One XML element on each line, whose attributes are the fields, as in the Stack Exchange dumps. */
final class XmlRowParser extends Parser {
    private final XMLInputFactory factory = new InputFactoryImpl();
    private final Map<String, String> fields = new LinkedHashMap<>();

    XmlRowParser(Layout layout, Buffer buffer) {
        super(layout, buffer);
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    }

    @Override
    protected boolean parse() {
        String text = Utf8.decode(buffer.bytes(), start, end).trim();
        if (text.matches("<[?!/].*|<[^<>]*[^/]>")) {
            return false;
        }
        fields.clear();
        try {
            XMLStreamReader row = factory.createXMLStreamReader(new StringReader(text));
            row.nextTag();
            for (int index = 0; index < row.getAttributeCount(); index++) {
                fields.put(row.getAttributeLocalName(index), row.getAttributeValue(index));
            }
            return true;
        } catch (XMLStreamException e) {
            throw new Rejection("is not a well-formed XML element");
        }
    }

    @Override
    protected Field field(String name) {
        Values out = new Values();
        return () -> {
            String value = fields.get(name);
            return value == null ? out.setMissing() : out.clear().add(value);
        };
    }

    @Override
    protected Field column(int number) {
        int index = nameIndex(number);
        return index < 0 ? Field.absent() : field(layout.names.get(index));
    }

    @Override
    protected List<String> namesInRecord() {
        return new ArrayList<>(fields.keySet());
    }
}
