package judge.command.submit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static judge.command.submit.SiteFailureException.Kind.REFUSED;
import static judge.command.submit.SiteFailureException.Kind.SESSION_EXPIRED;
import static judge.command.submit.SiteFailureException.Kind.TOO_LATE;
import static judge.command.submit.SiteFailureException.Kind.UNKNOWN_PROBLEM;
import static judge.command.submit.SiteFailureException.Kind.WRONG_PASSWORD;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import judge.model.problem.Verdict;
import judge.support.files.BadInputException;
import judge.support.files.JudgeFaultException;
import judge.support.text.SafeText;

/** DOMjudge, through the ICPC Contest API. */
final class DomjudgeClient implements Client {
  static final class Factory implements ClientFactory {
    @Override
    public String name() {
      return "domjudge";
    }

    @Override
    public boolean findsLanguages() {
      return true;
    }

    /** People copy the address from DOMjudge's API page or from their team page. */
    @Override
    public URI site(UserSettings settings) {
      return URI.create(
          settings.address("url").toString().replaceFirst("(?<!/)/(api(/v4)?|team)/$", "/"));
    }

    @Override
    public Client create(UserSettings settings, Account account, Submission submission) {
      return new DomjudgeClient(
          new Site(site(settings), account, settings, UTF_8), account, submission);
    }
  }

  // In this API, RE is "rejected" and a crash is RTE.
  private static final Map<String, Judgement> VERDICTS =
      Map.ofEntries(
          Map.entry("AC", new Judgement(Verdict.AC, "Accepted")),
          Map.entry("WA", new Judgement(Verdict.WA, "Wrong answer")),
          Map.entry("NO", new Judgement(Verdict.WA, "No output")),
          Map.entry("RE", new Judgement(Verdict.WA, "Rejected")),
          Map.entry("PE", new Judgement(Verdict.PE, "Presentation error")),
          Map.entry("TLE", new Judgement(Verdict.TLE, "Time limit")),
          Map.entry("MLE", new Judgement(Verdict.MLE, "Memory limit")),
          Map.entry("OLE", new Judgement(Verdict.OLE, "Output limit")),
          Map.entry("RTE", new Judgement(Verdict.RTE, "Run-time error")),
          Map.entry("CE", new Judgement(Verdict.CE, "Compiler error")),
          Map.entry("JE", new Judgement(Verdict.JE, "Judging error")),
          Map.entry("IE", new Judgement(Verdict.JE, "Import error")));

  private final Site site;
  private final Account account;
  private final Submission submission;
  // What signing in finds out.
  private String contest = "";
  private String problemId = "";
  private JsonNode language = MissingNode.getInstance();
  private Optional<Instant> contestEnd = Optional.empty();
  private boolean tooLate;

  DomjudgeClient(Site site, Account account, Submission submission) {
    this.site = site.withBasicAuthentication();
    this.account = account;
    this.submission = submission;
  }

  @Override
  public void signIn() {
    List<JsonNode> contests = list("api/contests");
    String wanted = submission.contest();
    JsonNode chosen =
        (wanted.isEmpty() && contests.size() == 1
                ? Optional.of(contests.get(0))
                : find(contests, wanted, "id", "shortname"))
            .orElseThrow(
                () ->
                    new BadInputException(
                        "choose a contest with --contest; the server has "
                            + names(contests, "id")));
    contest = "api/contests/" + Form.escape(chosen.path("id").asText()) + "/";
    contestEnd = endOf(chosen);
    List<JsonNode> problems = list(contest + "problems");
    problemId =
        find(problems, submission.problem(), "id", "label", "short_name")
            .orElseThrow(
                () ->
                    UNKNOWN_PROBLEM.because(
                        submission.problem()
                            + " is not in the contest, which has "
                            + names(problems, "label")))
            .path("id")
            .asText();
    List<JsonNode> languages = list(contest + "languages");
    String extension = submission.bundle().language();
    language =
        find(languages, submission.language(), "id")
            .or(
                () ->
                    languages.stream()
                        .filter(
                            l ->
                                l.path("extensions")
                                    .valueStream()
                                    .anyMatch(e -> e.asText().equals(extension)))
                        .findFirst())
            .orElseThrow(
                () ->
                    new BadInputException(
                        "the contest takes no ."
                            + extension
                            + " files; its languages are "
                            + names(languages, "id")));
  }

  /** DOMjudge gives the end; the standard has only the start and the duration, as h:mm:ss. */
  private static Optional<Instant> endOf(JsonNode contest) {
    Matcher length =
        Pattern.compile("(\\d{1,9}):(\\d\\d):(\\d\\d(\\.\\d{1,9})?)")
            .matcher(contest.path("duration").asText());
    Optional<Instant> end = time(contest.path("end_time"));
    return end.isPresent() || !length.matches()
        ? end
        : time(contest.path("start_time"))
            .map(start -> start.plus(Duration.parse(length.replaceFirst("PT$1H$2M$3S"))));
  }

  private static Optional<Instant> time(JsonNode text) {
    try {
      return Optional.of(OffsetDateTime.parse(text.asText()).toInstant());
    } catch (DateTimeParseException e) {
      return Optional.empty();
    }
  }

  /** The list holds every team's submissions, so it helps only if the server names this team. */
  @Override
  public Optional<Set<String>> latest() {
    try {
      String team = site.get(contest + "account").json().path("team_id").asText("");
      return team.isEmpty()
          ? Optional.empty()
          : Optional.of(
              list(contest + "submissions").stream()
                  .filter(row -> row.path("team_id").asText().equals(team))
                  .filter(row -> row.path("problem_id").asText().equals(problemId))
                  .map(row -> row.path("id").asText())
                  .collect(Collectors.toSet()));
    } catch (SiteFailureException e) {
      return Optional.empty();
    }
  }

  @Override
  public Optional<String> send() {
    ObjectNode body = JsonNodeFactory.instance.objectNode();
    body.put("problem_id", problemId).put("language_id", language.path("id").asText());
    if (language.path("entry_point_required").asBoolean()) {
      body.put(
          "entry_point", submission.bundle().mainClass().orElse(submission.bundle().fileName()));
    }
    body.putArray("files").addObject().put("data", zipped()).put("mime", "application/zip");
    Reply reply =
        site.post(
            contest + "submissions",
            new Form.Body("application/json", body.toString().getBytes(StandardCharsets.UTF_8)));
    refuseErrors(reply);
    String id = reply.json().path("id").asText("");
    if (!id.matches("[\\w.-]{1,64}")) {
      throw reply.unexpected("a submission id");
    }
    // The server's clock decides, where it says when the submission arrived.
    Instant arrival = time(reply.json().path("time")).orElseGet(Instant::now);
    tooLate = contestEnd.filter(end -> !arrival.isBefore(end)).isPresent();
    return Optional.of(id);
  }

  private byte[] zipped() {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      zip.putNextEntry(new ZipEntry(submission.bundle().fileName()));
      zip.write(submission.bundle().bytes());
    } catch (IOException e) {
      throw new JudgeFaultException("cannot pack the submission", e);
    }
    return bytes.toByteArray();
  }

  @Override
  public Optional<Judgement> judgement(String id) {
    Optional<Judgement> visible = visibleJudgement(id);
    if (visible.isEmpty() && tooLate) {
      throw TOO_LATE.because("it ended at " + contestEnd.orElseThrow());
    }
    return visible;
  }

  private Optional<Judgement> visibleJudgement(String id) {
    return list(contest + "judgements?submission_id=" + Form.escape(id)).stream()
        .filter(row -> row.path("submission_id").asText().equals(id))
        .filter(row -> row.path("current").asBoolean(true) && row.hasNonNull("judgement_type_id"))
        .reduce((earlier, later) -> later)
        .map(
            row ->
                meaning(row.path("judgement_type_id").asText())
                    .using(
                        row.hasNonNull("max_run_time")
                            ? row.path("max_run_time").asText() + " s"
                            : ""));
  }

  /** A contest may define verdicts of its own, and then says whether each counts as solved. */
  private Judgement meaning(String type) {
    Judgement usual = VERDICTS.get(type);
    if (usual != null) {
      return usual;
    }
    return find(list(contest + "judgement-types"), type, "id")
        .map(
            own ->
                new Judgement(
                    own.path("solved").asBoolean() ? Verdict.AC : Verdict.WA,
                    own.path("name").asText(type)))
        .orElse(new Judgement(Verdict.JE, "Undefined verdict " + type));
  }

  private List<JsonNode> list(String path) {
    Reply reply = site.get(path);
    refuseErrors(reply);
    JsonNode rows = reply.json();
    if (!rows.isArray()) {
      throw reply.unexpected("a JSON list");
    }
    return rows.valueStream().toList();
  }

  private void refuseErrors(Reply reply) {
    if (reply.status() == 401) {
      throw contest.isEmpty() || problemId.isEmpty()
          ? WRONG_PASSWORD.because("DOMjudge did not accept " + account)
          : SESSION_EXPIRED.because("DOMjudge no longer accepts " + account);
    } else if (reply.status() >= 400 && reply.json().hasNonNull("message")) {
      String message = reply.json().path("message").asText();
      throw (message.matches("(?is)problem .*not found.*") ? UNKNOWN_PROBLEM : REFUSED)
          .because(reply.quote(message));
    }
  }

  private static Optional<JsonNode> find(List<JsonNode> rows, String wanted, String... keys) {
    return Stream.of(keys)
        .flatMap(
            key ->
                rows.stream()
                    .filter(
                        row ->
                            row.hasNonNull(key) && row.path(key).asText().equalsIgnoreCase(wanted)))
        .findFirst();
  }

  private String names(List<JsonNode> rows, String key) {
    String all = rows.stream().map(row -> row.path(key).asText()).collect(Collectors.joining(", "));
    return all.isEmpty() ? "none" : SafeText.line(SafeText.clip(account.hideIn(all), 300));
  }

  @Override
  public URI link(String id) {
    return site.address("team/submission/" + Form.escape(id));
  }

  @Override
  public URI history() {
    return site.address("team");
  }
}
