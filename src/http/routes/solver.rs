//! The solver without a game.

use oxherd_engine::{
    Allowed, Draws, Error, Evaluation, Position,
    json::{
        Analysis, CandidatesView, EvaluationView, PuzzleView, Review, ScoreView, Solution,
        code_bytes,
    },
    rules::{Preset, TurnsError},
};

use crate::{
    game::TimedEngine,
    http::{
        extract::{Ask, Body, Host, RecallWords},
        response::Json,
        wire::{
            AnalyzeRequest, EvaluateRequest, NamedLists, Presets, Problem, PuzzleRequest,
            ReviewRequest, ScoreRequest, SolveRequest, Study,
        },
    },
};

/// The most that an evaluation's tree may hold, as secrets times the bytes of a node.
const MAX_TREE_BYTES: usize = 4 << 20;

/// List the presets
#[utoipa::path(get, path = "/presets", operation_id = "listPresets", tag = "solver",
    responses((status = 200, body = Presets, description = "Every preset, spelled out")),
)]
pub(super) async fn presets() -> Json<Presets<'static>> {
    let presets: Vec<_> = Preset::ALL
        .iter()
        .map(|&preset| (preset, preset.rules()))
        .collect();
    Json::new(&Presets::new(&presets))
}

/// List the word lists
#[utoipa::path(get, path = "/words", operation_id = "listWords", tag = "solver",
    responses((status = 200, body = NamedLists, description = "The presets' lists, and then the operator's")),
)]
pub(super) async fn words(Ask(service, _): Ask) -> Json<NamedLists<'static>> {
    Json::new(&NamedLists::new(&service.word_lists().all()))
}

/// Score a guess against a secret
///
/// Nothing is searched, so the rules may have any number of legal guesses.
#[utoipa::path(post, path = "/score", operation_id = "score", tag = "solver",
    request_body = ScoreRequest,
    security((), ("apiKey" = [])),
    responses((status = 200, body = ScoreView, description = "The score")),
)]
pub(super) async fn score(
    _: Host,
    Ask(service, _): Ask,
    _: RecallWords,
    Body(body): Body<ScoreRequest>,
) -> Result<Json<ScoreView>, Problem> {
    Ok(Json::new(&ScoreView::from(
        body.score(service.word_lists())?,
    )))
}

/// Find the best guess in a position
///
/// Under `max_guesses`, `optimal` finds as many secrets in time as can be found. Where that is all of
/// them, it takes the fewest guesses among the strategies that do. Every strategy's last allowed guess
/// is a candidate.
#[utoipa::path(post, path = "/solve", operation_id = "solve", tag = "solver",
    request_body = Option<SolveRequest>,
    security((), ("apiKey" = [])),
    responses(
        (status = 200, body = Solution, description = "The candidates and an advice"),
        (status = 422, description = "`inconsistent_scores`, `too_much_work`, or invalid input"),
    ),
)]
pub(super) async fn solve(
    _: Host,
    Ask(service, client): Ask,
    _: RecallWords,
    Body(body): Body<SolveRequest>,
) -> Result<Json<Solution<'static>>, Problem> {
    let (rules, turns, approach, think, paging) = body.read(service.word_lists())?;
    let solved = service.solver.solve(&client, think, rules, turns, approach);
    let (position, possible, advice) = solved.await?;
    let candidates = CandidatesView::new(&position, &possible, paging);
    Ok(Json::new(&Solution::new(candidates, advice)))
}

/// Rank the guesses of a position
///
/// Each row is a guess with its value and its parts, best first. Or name `guesses`, to rate them
/// before playing one.
#[utoipa::path(post, path = "/analyze", operation_id = "analyze", tag = "solver",
    request_body = Option<AnalyzeRequest>,
    security((), ("apiKey" = [])),
    responses(
        (status = 200, body = Analysis, description = "A page of guesses"),
        (status = 422, description = "`inconsistent_scores`, `too_much_work`, or invalid input"),
    ),
)]
pub(super) async fn analyze(
    _: Host,
    Ask(service, client): Ask,
    _: RecallWords,
    Body(body): Body<AnalyzeRequest>,
) -> Result<Json<Analysis<'static>>, Problem> {
    let (study, think) = body.read(service.word_lists())?;
    let analyze = move |engine: TimedEngine| {
        let Study {
            allowed, paging, ..
        } = study;
        let deadline = engine.deadline()?;
        let position = engine.position(&study.rules, &study.turns)?;
        let places = paging.places();
        let ranking = match &study.named {
            _ if position.is_solved() => None,
            Some(named) => {
                let page =
                    Vec::from_iter(named.iter().copied().skip(places.start).take(places.len()));
                let mut ranking = engine.untimed.rate(&position, &page, allowed, deadline)?;
                ranking.has_more |= places.end < named.len();
                Some(ranking)
            }
            None => Some(engine.untimed.rank(&position, allowed, places, deadline)?),
        };
        Ok(Json::new(&Analysis::new(
            &position,
            ranking.as_ref(),
            paging.offset,
            study.named.is_some(),
        )))
    };
    Ok(service.solver.ask(&client, think, analyze).await?)
}

/// Review a list of turns
#[utoipa::path(post, path = "/review", operation_id = "review", tag = "solver",
    request_body = Option<ReviewRequest>,
    security((), ("apiKey" = [])),
    responses(
        (status = 200, body = Review, description = "Each turn's cost and luck"),
        (status = 422, description = "`inconsistent_scores`, `too_much_work`, or invalid input"),
    ),
)]
pub(super) async fn review(
    _: Host,
    Ask(service, client): Ask,
    _: RecallWords,
    Body(body): Body<ReviewRequest>,
) -> Result<Json<Review<'static>>, Problem> {
    let (rules, turns, think) = body.read(service.word_lists())?;
    let review = move |engine: TimedEngine| {
        let verdicts = engine.review(&rules, &turns, Allowed::AnyGuess)?;
        Ok(Json::new(&Review::new(&rules, &verdicts)))
    };
    Ok(service.solver.ask(&client, think, review).await?)
}

/// Play a strategy against every secret
///
/// There may be at most 262,144 secrets to play, and a tree at most 4 MiB.
#[utoipa::path(post, path = "/evaluate", operation_id = "evaluate", tag = "solver",
    request_body = Option<EvaluateRequest>,
    security((), ("apiKey" = [])),
    responses(
        (status = 200, body = EvaluationView, description = "How the strategy does"),
        (status = 422, description = "`too_much_work` if time runs out, or invalid input"),
    ),
)]
pub(super) async fn evaluate(
    _: Host,
    Ask(service, client): Ask,
    _: RecallWords,
    Body(body): Body<EvaluateRequest>,
) -> Result<Json<EvaluationView<'static>>, Problem> {
    let (rules, turns, approach, think, with_tree) = body.read(service.word_lists())?;
    let evaluate = move |engine: TimedEngine| {
        let position = engine.position(&rules, &turns)?;
        check_evaluation(&position, with_tree)?;
        let evaluation = engine
            .untimed
            .evaluate(&position, approach, engine.deadline()?, || ())?;
        Ok(Json::new(&EvaluationView::new(
            &rules,
            &evaluation,
            with_tree,
        )))
    };
    Ok(service.solver.ask(&client, think, evaluate).await?)
}

fn check_evaluation(position: &Position, with_tree: bool) -> Result<(), Problem> {
    if position.is_solved() {
        return Err(TurnsError::AlreadySolved.into());
    }
    if let Err(Error::TooManySecrets { secrets, most }) = Evaluation::check_size(position) {
        return Err(Problem::too_many_secrets(secrets, most).at("rules"));
    }
    if with_tree
        && position.remaining() as usize * (48 + code_bytes(position.rules())) > MAX_TREE_BYTES
    {
        return Err(Problem::tree_too_large(MAX_TREE_BYTES).at("tree"));
    }
    Ok(())
}

/// Make a crack-the-lock puzzle
#[utoipa::path(post, path = "/puzzles", operation_id = "createPuzzle", tag = "solver",
    request_body = Option<PuzzleRequest>,
    security((), ("apiKey" = [])),
    responses(
        (status = 200, body = PuzzleView, description = "The puzzle and its solution"),
        (status = 422, description = "`too_much_work` if time runs out, or invalid input"),
    ),
)]
pub(super) async fn puzzle(
    _: Host,
    Ask(service, client): Ask,
    _: RecallWords,
    Body(body): Body<PuzzleRequest>,
) -> Result<Json<PuzzleView<'static>>, Problem> {
    let (rules, seed, think) = body.read(service.word_lists())?;
    let seed = seed.unwrap_or_else(|| rand::random::<u128>().to_string());
    let set = move |engine: TimedEngine| {
        let mut draws = Draws::for_puzzle(&rules, &seed);
        let puzzle =
            engine
                .untimed
                .puzzle(&rules, |bound| draws.below(bound), engine.deadline()?)?;
        Ok(Json::new(&PuzzleView::new(&rules, &puzzle)))
    };
    Ok(service.solver.ask(&client, think, set).await?)
}
