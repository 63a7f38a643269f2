package judge.report.json;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.OutputStream;
import judge.model.grade.Gradebook;
import judge.model.grade.Mark;
import org.jspecify.annotations.Nullable;

/** The JSON report of {@code grade}. */
final class GradebookJson {
  private GradebookJson() {}

  static void write(Gradebook book, OutputStream out) throws IOException {
    try (JsonGenerator json = JsonWriter.start(out, book.interrupted())) {
      json.writeBooleanField("sandboxed", book.sandboxed());
      json.writeArrayFieldStart("problems");
      for (Gradebook.Column problem : book.problems()) {
        json.writeStartObject();
        json.writeStringField("name", problem.name());
        json.writeStringField("letter", orNull(problem.letter()));
        json.writeNumberField("cases", problem.cases());
        JsonWriter.number(json, "maxScore", problem.maxScore());
        JsonWriter.number(json, "weight", problem.weight());
        json.writeEndObject();
      }
      json.writeEndArray();
      json.writeArrayFieldStart("students");
      for (Gradebook.Student student : book.students()) {
        student(json, book, student);
      }
      json.writeEndArray();
      JsonWriter.strings(json, "notes", book.notes());
      JsonWriter.strings(json, "notEntered", book.notEntered());
      JsonWriter.end(json);
    }
  }

  private static void student(JsonGenerator json, Gradebook book, Gradebook.Student student)
      throws IOException {
    json.writeStartObject();
    json.writeStringField("name", student.name());
    json.writeNumberField("solved", book.solved(student));
    JsonWriter.number(json, "total", book.knownTotal(student));
    JsonWriter.number(json, "share", book.share(student));
    json.writeBooleanField("late", student.late());
    json.writeArrayFieldStart("marks");
    for (int i = 0; i < book.problems().size(); i++) {
      Mark mark = student.marks().get(i);
      json.writeStartObject();
      json.writeStringField("problem", book.problems().get(i).name());
      json.writeStringField("status", mark.status().toString());
      json.writeStringField("file", orNull(mark.file()));
      json.writeStringField("verdict", mark.verdict() == null ? null : mark.verdict().name());
      json.writeStringField("outcome", mark.outcome() == null ? null : mark.kind().toString());
      json.writeNumberField("passed", mark.passed());
      json.writeNumberField("cases", book.problems().get(i).cases());
      JsonWriter.number(json, "score", mark.score());
      json.writeStringField("failedCase", orNull(mark.failedCase()));
      json.writeStringField("message", mark.explanation());
      json.writeEndObject();
    }
    json.writeEndArray();
    JsonWriter.strings(json, "notes", student.notes());
    json.writeEndObject();
  }

  private static @Nullable String orNull(String text) {
    return text.isEmpty() ? null : text;
  }
}
