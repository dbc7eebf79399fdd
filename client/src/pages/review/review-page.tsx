export const ReviewPage = () => <p>TODO</p>;
