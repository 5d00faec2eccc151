//! The solver without a game.

use std::time::Duration;

use crate::{
    engine::{Approach, Evaluation, Evaluator, Position},
    game::{Draws, Solver},
    http::{
        answer::Json,
        call::Call,
        extract::Body,
        wire::{
            AdviceView, CandidatesView, EvaluateRequest, EvaluationView, Presets, Problem,
            ProblemCode, PuzzleRequest, PuzzleView, Review, ReviewRequest, ScoreRequest, ScoreView,
            Solution, SolveRequest, code_bytes,
        },
    },
    rules::{Preset, Score},
};

/// How long pruning may go on past `think_ms` before the answer is `too_much_work`.
const GRACE: Duration = Duration::from_millis(120);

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

/// Score a guess against a secret
#[utoipa::path(post, path = "/score", operation_id = "score", tag = "solver",
    request_body = ScoreRequest,
    responses((status = 200, body = ScoreView, description = "The score")),
)]
pub(super) async fn score(Body(body): Body<ScoreRequest>) -> Result<Json<ScoreView>, Problem> {
    let (secret, guess) = body.read()?;
    Ok(Json::new(&ScoreView::from(Score::of(secret, guess))))
}

/// Find the best guess in a position
///
/// Under `max_guesses`, `optimal` picks among the strategies that always finish in time. If there
/// are none, it plays as if there were no limit.
#[utoipa::path(post, path = "/solve", operation_id = "solve", tag = "solver",
    request_body = Option<SolveRequest>,
    responses(
        (status = 200, body = Solution, description = "The candidates and an advice"),
        (status = 422, description = "`inconsistent_scores`, `too_much_work`, or invalid input"),
    ),
)]
pub(super) async fn solve(
    call: Call,
    Body(body): Body<SolveRequest>,
) -> Result<Json<Solution<'static>>, Problem> {
    let (rules, turns, approach, paging) = body.read()?;
    think(&call, approach, move |solver| {
        let set = solver.consistent(&rules, &turns)?;
        let is_won = turns
            .last()
            .is_some_and(|turn| turn.score == rules.shape().win());
        let advice =
            (!is_won).then(|| solver.advise(Position::new(&rules, &turns, &set), approach));
        let advice = advice
            .transpose()?
            .map(|advice| AdviceView::new(&rules, advice, set.count()));
        Ok(Json::new(&Solution {
            candidates: CandidatesView::new(&rules, &set, paging),
            advice,
        }))
    })
    .await
}

/// Review a list of turns
#[utoipa::path(post, path = "/review", operation_id = "review", tag = "solver",
    request_body = Option<ReviewRequest>,
    responses(
        (status = 200, body = Review, description = "Each turn's cost and luck"),
        (status = 422, description = "`inconsistent_scores`, `too_much_work`, or invalid input"),
    ),
)]
pub(super) async fn review(
    call: Call,
    Body(body): Body<ReviewRequest>,
) -> Result<Json<Review<'static>>, Problem> {
    let (rules, turns, approach) = body.read()?;
    think(&call, approach, move |solver| {
        Ok(Json::new(&Review::new(
            &rules,
            &solver.review(&rules, &turns, false)?,
        )))
    })
    .await
}

/// Play a strategy against every secret
///
/// The rules may have at most 262,144 secrets, and a tree at most 4 MiB.
#[utoipa::path(post, path = "/evaluate", operation_id = "evaluate", tag = "solver",
    request_body = Option<EvaluateRequest>,
    responses(
        (status = 200, body = EvaluationView, description = "How the strategy does"),
        (status = 422, description = "`too_much_work` if time runs out, or invalid input"),
    ),
)]
pub(super) async fn evaluate(
    call: Call,
    Body(body): Body<EvaluateRequest>,
) -> Result<Json<EvaluationView<'static>>, Problem> {
    let (rules, approach, with_tree) = body.read()?;
    Evaluation::check_size(&rules)
        .map_err(|error| ProblemCode::TooMuchWork.because(error).at("rules"))?;
    if with_tree && rules.secret_count() as usize * (48 + code_bytes(&rules)) > MAX_TREE_BYTES {
        let detail =
            "the tree would be larger than 4 MiB; leave `tree` out, or choose smaller rules";
        return Err(ProblemCode::TooMuchWork.because(detail).at("tree"));
    }
    think(&call, approach, move |solver| {
        let (engine, deadline) = (solver.engine, solver.deadline()?);
        let evaluator = Evaluator {
            engine,
            approach,
            uses_book: true,
            deadline,
            on_secret: &|| (),
        };
        Ok(Json::new(&EvaluationView::new(
            &rules,
            &evaluator.run(&rules)?,
            with_tree,
        )))
    })
    .await
}

/// Make a crack-the-lock puzzle
#[utoipa::path(post, path = "/puzzles", operation_id = "createPuzzle", tag = "solver",
    request_body = Option<PuzzleRequest>,
    responses(
        (status = 200, body = PuzzleView, description = "The puzzle and its solution"),
        (status = 422, description = "`too_much_work` if time runs out, or invalid input"),
    ),
)]
pub(super) async fn puzzle(
    call: Call,
    Body(body): Body<PuzzleRequest>,
) -> Result<Json<PuzzleView<'static>>, Problem> {
    let (rules, seed, approach) = body.read()?;
    let seed = seed.unwrap_or_else(|| rand::random::<u128>().to_string());
    think(&call, approach, move |solver| {
        let mut draws = Draws::for_puzzle(&rules, &seed);
        let puzzle = solver.engine.puzzle(
            rules.shape(),
            |bound| draws.below(bound),
            solver.deadline()?,
        )?;
        Ok(Json::new(&PuzzleView::new(&rules, &puzzle)))
    })
    .await
}

async fn think<T: Send + 'static>(
    call: &Call,
    approach: Approach,
    work: impl Fn(Solver) -> Result<T, Problem> + Send + 'static,
) -> Result<T, Problem> {
    call.compute((approach.think_time(), GRACE), work).await
}
