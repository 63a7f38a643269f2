package judge.command.bundle.python;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import judge.command.bundle.Bundle;
import judge.command.bundle.BundleRejectedException;
import judge.command.bundle.BundleRequest;
import judge.command.bundle.LocalImports;
import judge.command.bundle.java.SourceFile;
import judge.command.profile.JudgeProfile;
import judge.engine.judging.Session;
import judge.engine.process.Environments;
import judge.engine.process.Job;
import judge.engine.process.ResourceLimits;
import judge.engine.process.Run;
import judge.engine.process.Runner;
import judge.support.files.AtomicFile;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.JudgeFaultException;
import judge.support.files.OverwriteGuard;
import judge.support.files.TextFiles;
import judge.support.text.SafeText;
import judge.support.text.Units;

/**
 * Bundles Python 3. A script finds the local modules with Python's own parser; their texts go into
 * the source with an import hook, so each keeps its own names and its __main__ block does not run.
 */
public record PythonBundler(BundleRequest request, Session session) {
  private static final Duration MAX_TIME = Duration.ofSeconds(60);
  private static final long MAX_REPORT_BYTES = 64 * Units.MIB;
  private static final ResourceLimits LIMITS =
      new ResourceLimits(
          MAX_TIME,
          MAX_TIME,
          2 * Units.GIB,
          64 * Units.MIB,
          MAX_REPORT_BYTES,
          Units.MIB,
          Units.MIB);

  /** Empty if the source is Python 2, or if Python is not installed. */
  public Optional<Bundle> bundle() {
    return session
        .languages()
        .of(request.source())
        .filter(language -> !language.id().equals("python2"))
        .flatMap(session.toolchains()::of)
        .flatMap(toolchain -> toolchain.programs().values().stream().findFirst())
        .map(python -> assemble(scan(python)));
  }

  private JsonNode scan(Path python) {
    Path script = session.scratch().newPath().resolve("bundle_python.py");
    AtomicFile.write(script, TextFiles.resource("/judge/bundle/bundle_python.py"));
    JudgeProfile judge = request.judge();
    List<String> command =
        new ArrayList<>(
            List.of(
                python.toString(),
                "-B",
                script.toString(),
                judge == null ? "any" : judge.pythonVersion().orElse("any"),
                request.encoding().equals(UTF_8) ? "declared" : request.encoding().name(),
                request.source().toAbsolutePath().toString()));
    request.searchPath().forEach(folder -> command.add(folder.toAbsolutePath().toString()));
    Job job =
        new Job(
            command,
            Environments.clean(),
            script.resolveSibling(""),
            Job.Use.SHARED,
            null,
            LIMITS,
            List.of());
    // The script runs none of the user's code, and has to see the folders that a sandbox hides.
    try (Run run = Runner.forThisPlatform(session.scratch()).run(job)) {
      if (!run.succeeded()) {
        throw new JudgeFaultException(
            "cannot read the imports of %s: Python %s\n%s"
                .formatted(
                    FileNames.shown(request.source()),
                    run.ending(LIMITS),
                    SafeText.ends(run.errors(), 0, 1)));
      }
      return new ObjectMapper().readTree(run.output().text((int) MAX_REPORT_BYTES));
    } catch (JsonProcessingException e) {
      throw new JudgeFaultException(
          "cannot read the imports of " + FileNames.shown(request.source()), e);
    }
  }

  private Bundle assemble(JsonNode report) {
    refuseErrors(report);
    LocalImports.refuseData(request, report.path("body").asText());
    List<Path> files = new ArrayList<>(List.of(request.source()));
    StringBuilder table = new StringBuilder();
    for (Map.Entry<String, JsonNode> entry : report.path("modules").properties()) {
      JsonNode module = entry.getValue();
      if (module.hasNonNull("file")) {
        files.add(Path.of(module.path("file").asText()));
      }
      table.append(
          "\"%s\": (%s, '''%s'''),\n"
              .formatted(
                  entry.getKey(),
                  module.hasNonNull("folders") ? "True" : "False",
                  module
                      .path("text")
                      .asText()
                      .replace("\\", "\\\\")
                      .replaceAll("'(?='|\\z)", "\\\\'")));
    }
    files.forEach(OverwriteGuard::reads);
    List<String> notes = new ArrayList<>();
    report
        .path("installed")
        .forEach(
            use ->
                notes.add(
                    "warning: %s: %s is an installed package, so the judge has to have it"
                        .formatted(place(use), use.path("message").asText())));
    report
        .path("computed")
        .forEach(
            use ->
                notes.add(
                    "warning: "
                        + place(use)
                        + ": a module whose name is computed cannot be bundled"));
    if (table.isEmpty() && request.encoding().equals(UTF_8)) {
      return request.bundle(request.read(request.source()), files, notes);
    }
    String header = report.path("header").asText();
    String body = report.path("body").asText();
    String text =
        table.isEmpty()
            ? header + body
            : (header.isEmpty() ? "" : header + "\n")
                + TextFiles.resource("/judge/bundle/python-loader.txt").formatted(table)
                + (header.isEmpty() ? body : body.replaceFirst("^[ \t]*;[ \t]*", ""));
    // The bundle is UTF-8, whatever the source declared.
    text =
        text.replaceFirst(
            "\\A((?:[ \t]*(?:#.*)?\n)??[ \t]*#.*?coding[:=][ \t]*)[-\\w.]+", "$1utf-8");
    return request.bundle(text.getBytes(UTF_8), files, notes);
  }

  private void refuseErrors(JsonNode report) {
    for (JsonNode unreadable : report.path("unreadable")) {
      Path file = Path.of(unreadable.path("file").asText());
      SourceFile.read(file, request.encoding());
      throw new BadInputException(
          file, "Python cannot read it in the character set that is named for it");
    }
    if (!report.path("errors").isEmpty()) {
      JudgeProfile judge = request.judge();
      throw new BundleRejectedException(
          "%s cannot run as one file%s:"
              .formatted(
                  FileNames.shown(request.source()),
                  judge == null ? "" : " for " + judge.describe("py")),
          report
              .path("errors")
              .valueStream()
              .map(error -> place(error) + ": " + error.path("message").asText())
              .toList());
    }
  }

  private static String place(JsonNode finding) {
    return FileNames.shown(Path.of(finding.path("file").asText()))
        + ":"
        + finding.path("line").asInt();
  }
}
