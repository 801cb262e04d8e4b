package partex.job.key;

import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import partex.job.input.Rejection;
import partex.job.input.Utf8;

/** Reads the date and hour of a time, as written. Epoch times are taken in UTC. */
final class Dates {
    int year;
    int month;
    int day;
    int hour;

    Dates(Conventions.DateOrder order) {}

    /** Sets the fields, or throws a {@link Rejection}. */
    void parse(byte[] bytes, int start, int end) {
        String text = Utf8.decode(bytes, start, end);
        try {
            LocalDateTime time;
            if (text.matches("\\d{13}")) {
                time = LocalDateTime.ofEpochSecond(Long.parseLong(text) / 1000, 0, ZoneOffset.UTC);
            } else if (text.indexOf('/') == 2) {
                time = LocalDateTime.parse(text, DateTimeFormatter.ofPattern("dd/MMM/yyyy:HH:mm:ss Z", Locale.ENGLISH));
            } else {
                time = LocalDateTime.parse(text, DateTimeFormatter.ISO_DATE_TIME);
            }
            year = time.getYear();
            month = time.getMonthValue();
            day = time.getDayOfMonth();
            hour = time.getHour();
        } catch (DateTimeException e) {
            throw new Rejection("has a time that cannot be read");
        }
    }
}
