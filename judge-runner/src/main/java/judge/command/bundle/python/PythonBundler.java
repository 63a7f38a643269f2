package judge.command.bundle.python;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import judge.command.bundle.Bundle;
import judge.command.bundle.BundleRejectedException;
import judge.command.bundle.BundleRequest;
import judge.command.bundle.java.SourceFile;
import judge.command.profile.JudgeProfile;
import judge.engine.compile.language.Toolchain;
import judge.engine.judging.Session;
import judge.engine.process.Job;
import judge.engine.process.ProgramVariables;
import judge.engine.process.ResourceLimits;
import judge.engine.process.Run;
import judge.support.files.AtomicFile;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.Folders;
import judge.support.files.JudgeFaultException;
import judge.support.files.TextFiles;
import judge.support.text.SafeText;

/**
 * Bundles Python 3. A script finds the local modules with Python's own parser; their texts go into
 * the source with an import hook, so each keeps its own names and its __main__ block does not run.
 */
public record PythonBundler(
    BundleRequest request, Session session, Toolchain python, Supplier<List<Path>> imports) {

  /** Throws {@link BundleRejectedException} if it cannot run as one file. */
  public Bundle bundle() {
    return assemble(scan(python.programs().values().iterator().next()));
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
            ProgramVariables.clean(session.environment()),
            script.resolveSibling(""),
            Job.Use.SHARED,
            null,
            ResourceLimits.FOR_HELPERS,
            List.of());
    // The script runs none of the user's code, and has to see the folders that a sandbox hides.
    try (Run run = session.runner().run(job)) {
      if (!run.succeeded()) {
        throw new JudgeFaultException(
            "cannot read the imports of %s: Python %s\n%s"
                .formatted(
                    FileNames.shown(request.source()),
                    run.ending(ResourceLimits.FOR_HELPERS),
                    SafeText.ends(run.errors(), 0, 1)));
      }
      return new ObjectMapper()
          .readTree(run.output().text((int) ResourceLimits.FOR_HELPERS.output()));
    } catch (JsonProcessingException e) {
      throw new JudgeFaultException(
          "cannot read the imports of " + FileNames.shown(request.source()), e);
    }
  }

  private Bundle assemble(JsonNode report) {
    refuseErrors(report);
    request.refuse(
        imports.get().stream().filter(file -> !FileNames.hasExtension(file, "py")).toList(),
        "put what it holds into the source");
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

    List<String> notes = new ArrayList<>();
    report
        .path("installed")
        .forEach(
            use ->
                notes.add(
                    "warning: %s: %s is an installed package, so the judge has to have it"
                        .formatted(place(use), use.path("message").asText())));
    for (JsonNode use : report.path("computed")) {
      String cause = place(use) + ": a module whose name is computed cannot be bundled";
      List<Path> near =
          request.searchPath().stream()
              .flatMap(folder -> Folders.list(folder).stream())
              .filter(
                  file ->
                      FileNames.hasExtension(file, "py")
                          || Files.exists(file.resolve("__init__.py")))
              .toList();
      request.refuse(
          near.stream()
              .filter(
                  file ->
                      files.stream()
                          .noneMatch(
                              bundled -> Folders.real(bundled).startsWith(Folders.real(file))))
              .toList(),
          cause);
    }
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
